#pragma once

#include "core/lab/experiment/experiment.h"
#include "core/statistics/rank_tests.h"

namespace lifebench::lab {

/// Whether any arm uses this parameter.
bool countsInSomeArm(const Experiment& experiment, const QString& key);

/// The fewest repeats with which any test of the design can be clear after Holm's correction.
int neededRepeats(const Experiment& experiment, bool againstControl = false);

/// Says that `repeats` cannot decide any of so many tests, and how many can. Empty if they are enough.
QString tooFewRepeats(std::size_t repeats, std::size_t tests, double level = defaultAlpha);

/// Says why no verdict can rest on this metric. Empty if one can.
QString notComparable(const MetricSpec& metric);

/// Says that the tests include ground that is not unseen. Empty if they do not.
QString knownGround(const Experiment& experiment);

/// Says of each varied setting that has no effect, in all arms or in some, that this is so.
QStringList idleSettings(const Experiment& experiment);

/// All of the above: the reasons to doubt what the experiment will show.
QStringList designWarnings(const Experiment& experiment, bool againstControl = false);

/// How long `count` runs like these should take on all threads, from trying the start of some for a few tenths of a
/// second. Empty if interrupted.
std::optional<double> estimateSeconds(const Experiment& experiment, const std::vector<std::size_t>& runs,
                                      std::size_t count, const Interrupt& interrupt);

/// "about 40 s"
QString durationText(double seconds);

} // namespace lifebench::lab
