#pragma once

#include "core/run/history.h"
#include "core/run/model.h"

#include <QMap>

namespace lifebench {

/// What a lesson's expectation can read, by name. For each metric there are `KEY`, its last sample, and `avg_KEY`, its
/// mean over the later half of the step. `twin_` before either gives the twin's. There are also `step` and
/// `divergence`. `was_` before any of these gives it as it was when the step began.
using Observations = QMap<QString, double>;

/// The histories that are observed. The last two are null without a twin.
struct Observed {
    const History* run;
    const History* twin = nullptr;
    const History* divergence = nullptr;
};

/// Of a step that began at `since`, without the names in `was_`. A mean takes History::recentRows samples at most.
Observations observe(const Observed& histories, Step since);

/// How an expectation turned out.
struct StepOutcome {
    bool held = false;
    QList<std::pair<QString, double>> readings{}; ///< Of the names in it; NaN where nothing was measured.

    /// "displacement = 0.0123, was_displacement = 2.5"
    [[nodiscard]] QString text() const;
};

/// Throws InputError, naming the fault, unless the formula is one of the observations of this model.
void checkExpectation(const QString& formula, const Model& model);

/// One that rests on something that was not measured does not hold.
StepOutcome judge(const QString& formula, const Observations& now, const Observations& before);

} // namespace lifebench
