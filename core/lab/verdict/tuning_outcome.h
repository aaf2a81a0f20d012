#pragma once

#include "core/lab/verdict/findings.h"

namespace lifebench::lab {

/// What tuning made of one arm.
struct TunedArm {
    std::size_t arm = 0; ///< One of Findings::arms.
    QString label;
    QString name;
    std::vector<std::pair<QString, double>> settings{}; ///< By Tunable::name. One that stayed unset is NaN.
    bool isAsGiven = false;
    /// The medians of what is compared, on the seeds of the reported runs. NaN until there is one.
    double before = 0;
    double after = 0;
};

/// The answer that the same question gets from the untuned runs. Empty unless the study was tuned.
std::optional<Findings> untunedFindings(const Findings& findings);

/// The arms whose tuning has ended.
std::vector<TunedArm> tunedArms(const Findings& findings);

/// "Tournament was tuned to tournament_size=12. Its median went from 1,210 to 240."
QString tunedArmText(const TunedArm& tuned);

} // namespace lifebench::lab
