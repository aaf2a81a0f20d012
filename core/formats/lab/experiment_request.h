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
};

/// Throws InputError unless every run can be made. Reasons to doubt the design are added to `notices`.
lab::Experiment experimentOf(const ExperimentRequest& request, QStringList& notices);

} // namespace lifebench
