#pragma once

#include "core/lab/verdict/findings.h"
#include "ui/charts/figure/figure.h"

namespace lifebench::lab {

// Each shows what the findings compare: the final values, or the times to the target. A dot's id is its run.

Figure boxesFigure(const Findings& findings);

/// A critical-difference diagram for each panel, and one over all of them if there are several.
Figure ranksFigure(const Findings& findings);

Figure pressureFigure(const Findings& findings);

/// The varied number that the outcome can be charted against, if there is one, beside at most one other factor.
std::optional<std::size_t> sweptFactor(const Experiment& experiment);
Figure sweepFigure(const Findings& findings, std::size_t along);

/// The groups against the panels.
bool hasHeatMap(const Findings& findings);
Figure heatMapFigure(const Findings& findings);

} // namespace lifebench::lab
