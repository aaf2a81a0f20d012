#pragma once

#include "core/lab/verdict/findings.h"
#include "ui/charts/figure/figure.h"

namespace lifebench::lab {

// What the runs ended with, whatever is being compared.

/// Each champion's score at home against that in its tests. A dot's id is its run.
Figure testFigure(const Findings& findings);

/// Each arm's median front.
Figure frontsFigure(const Findings& findings);

} // namespace lifebench::lab
