#pragma once

#include "ui/charts/figure.h"
#include "ui/lab/screening/round.h"

namespace lifebench::screening {

/// Each candidate's merit over its speed. A dot's id is the candidate's number.
Chart scatterOf(const Round& round);

} // namespace lifebench::screening
