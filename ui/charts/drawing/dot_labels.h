#pragma once

#include "ui/charts/drawing/plot.h"

namespace lifebench::charts {

/// Whether there are labels, and few enough to be read. Otherwise the legend and the pointer name the dots.
bool showsDotLabels(const QList<PlotSpec>& specs);

/// Writes each label at the nearest free place, with a line to its dot if that is far.
/// A label that is one of the names in `numbered` gives way to its number, counted from 1.
/// With `anywhere`, a label may stand far from its dot, and the lines may cross other labels.
void addDotLabels(Plot& plot, const Legend& numbered, bool anywhere, const Lettering& lettering);

} // namespace lifebench::charts
