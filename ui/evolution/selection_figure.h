#pragma once

#include "core/evolution/selection_preview.h"
#include "ui/charts/figure/figure.h"

namespace lifebench {

/// Fitness and survival by rank, above the expected and the actual children. Its CSV has a row for each individual.
Figure selectionFigure(const evolution::SelectionPreview& preview, const Parameters& parameters);

/// What the algorithm does, or its selection and its survival, in a sentence each.
QString strategySummary(const Parameters& parameters);

} // namespace lifebench
