#pragma once

#include "ui/view/footage.h"

#include <array>
#include <future>

namespace lifebench {

/// A world and its twin side by side, each under its title.
class TwinFootage : public Footage {
public:
    /// Only a film waits for `twinRun`.
    TwinFootage(std::array<std::shared_ptr<const Footage>, 2> halves, std::array<QString, 2> titles,
                std::shared_future<RunRecord> twinRun);

    [[nodiscard]] QImage still(const Framing& framing, Job& job) const override;
    [[nodiscard]] Reel reel(const Framing& framing, const RunRecord& present, const Passage& passage) const override;

private:
    [[nodiscard]] QImage joined(const Framing& framing, std::array<QImage, 2> pictures) const;

    std::array<std::shared_ptr<const Footage>, 2> m_halves;
    std::array<QString, 2> m_titles;
    std::shared_future<RunRecord> m_twinRun;
};

} // namespace lifebench
