#pragma once

#include "ui/charts/figure/figure.h"

namespace lifebench {

/// Lays a moving mean over each series, which stays behind it in a faint colour. The mean is centred, takes about
/// a twentieth of the samples in view, and does not reach across a gap. The title says how many it takes.
Chart smoothed(Chart chart);

} // namespace lifebench
