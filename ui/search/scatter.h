#pragma once

#include "ui/charts/figure/figure.h"
#include "ui/search/round.h"

namespace lifebench::search {

/// Each candidate's merit over its speed. A dot's id is the candidate's number.
Chart scatterOf(const Round& round);

} // namespace lifebench::search
