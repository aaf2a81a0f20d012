#pragma once

#include "core/lab/experiment.h"

#include <QColor>

namespace lifebench::lab {

/// The varied number that the metric is charted against, if there is just one, beside at most one other factor.
std::optional<std::size_t> sweptFactor(const Experiment& experiment);

/// Where a number is swept beside another factor, that factor gives the hue, and a larger number is darker.
/// So the arms along one line of the sweep share its colour.
QColor armColor(const Experiment& experiment, std::size_t arm);

} // namespace lifebench::lab
