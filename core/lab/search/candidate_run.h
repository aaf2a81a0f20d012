#pragma once

#include "core/models/particles/analysis/traits.h"
#include "core/run/preset.h"
#include "core/run/run.h"

#include <optional>

namespace lifebench::search {

/// Travel is measured over this many steps.
constexpr Step longestGap = 30;

/// One table, after its run.
struct Candidate {
    std::size_t number = 0;
    Seed seed = 0;
    particles::Traits traits;
    std::vector<double> metrics; ///< At the last step, as a run of its preset reports them.
    QString hash;
    std::optional<bool> lasts{};       ///< Unset unless it was checked.
    std::optional<double> lateSpeed{}; ///< At the end of the long run at its own size, unless it has failed.

    bool operator==(const Candidate&) const = default;
};

/// The world itself if it has no more particles than this, or else a smaller one of the same density.
Preset copyOf(Preset world, double mostParticles);

/// A run that keeps no history, whose samples on the way would cost about as much as the steps.
class CandidateRun {
public:
    explicit CandidateRun(const Preset& preset);
    Q_DISABLE_COPY_MOVE(CandidateRun)
    ~CandidateRun() = default;

    /// Empty if it was interrupted, and it can then be called again.
    std::optional<Candidate> runTo(Step end, const Interrupt& interrupt, const std::function<void()>& afterStep = {});

    /// Of the last result.
    [[nodiscard]] const DataTable& population() const { return m_sighting.after; }

private:
    void look(Step step, Simulation& simulation);

    particles::Sighting m_sighting;
    Step m_end = 0;
    Run m_run;
};

} // namespace lifebench::search
