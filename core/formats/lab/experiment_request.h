#pragma once

#include "core/formats/world_request.h"

namespace lifebench {

/// Which experiment a caller wants. Whatever is unset stays as in the source, if that is an experiment.
struct ExperimentRequest {
    WorldRequest world;
    QString folder{};     ///< Where it will be run.
    QStringList varied{}; ///< See factorFromText.
    bool extends = false;
    std::optional<qint64> repeats{};
    std::optional<qint64> budget{};
    bool countsEvaluations = false;
    QString metric{};
    std::optional<bool> audit{};
    std::optional<qint64> tuningRuns{};
    QStringList tuningKeys{};
    QString perRepeat{};
    QStringList tested{}; ///< In the form of `varied`.
    bool untilClear = false;
    std::vector<lab::Factor> listed{}; ///< Free lists, of arms and then of panels. They come before all that is varied.
};

/// Throws InputError unless every run can be made. Reasons to doubt the design are added to `notices`.
lab::Experiment experimentOf(const ExperimentRequest& request, QStringList& notices);

} // namespace lifebench
