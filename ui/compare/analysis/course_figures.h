#pragma once

#include "core/lab/verdict/findings.h"
#include "ui/charts/figure/figure.h"

namespace lifebench::lab {

/// The median and quartiles of a metric along `axis`: `step` or `evaluations`.
Figure curvesFigure(const Findings& findings, const MetricSpec& metric, const QString& axis);

/// The share of runs that have hit the target, over time. The findings must have hits.
Figure targetsFigure(const Findings& findings);

} // namespace lifebench::lab
