#pragma once

#include "core/lab/screening/atlas.h"
#include "core/lab/screening/screening.h"

namespace lifebench {

/// What the autosave keeps of a screening or an atlas: enough to show it again with no new runs.
struct ScreeningCopy {
    static constexpr QStringView suffix = u".screening";

    screening::Screening screening;
    std::vector<screening::Candidate> candidates; ///< Those that have finished.
    qint64 milliseconds = 0;
    /// An atlas and then its control, if it has one. They take the place of the screening.
    std::vector<screening::Atlas> atlases{};

    [[nodiscard]] QByteArray bytes() const;
    /// Throws InputError if the bytes are damaged.
    static ScreeningCopy from(const QByteArray& bytes);
};

} // namespace lifebench
