#pragma once

#include "ui/charts/plot.h"

namespace lifebench::charts {

bool hasDotLabels(const Chart& chart);

/// Writes each label at the nearest free place, with a line to its dot if that is far.
/// A label that is one of the names in `numbered` gives way to its number, counted from 1.
/// With `anywhere`, a label may stand far from its dot, and the lines may cross other labels.
void addDotLabels(Plot& plot, const Legend& numbered, bool anywhere, const Lettering& lettering);

} // namespace lifebench::charts
