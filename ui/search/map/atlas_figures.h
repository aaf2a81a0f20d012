#pragma once

#include "core/lab/search/atlas.h"
#include "ui/charts/figure/figure.h"

#include <span>

namespace lifebench::search {

QString atlasTitle(const AtlasPlan& plan);

/// A sentence with the evaluations, the coverage and the QD score.
QString standingInWords(const Atlas& atlas);

/// The fitness of each cell.
Figure heatMapOf(const Atlas& atlas);

/// The coverage and the QD score of an atlas and its control, over the evaluations.
Figure progressOf(std::span<const Atlas> atlases);

} // namespace lifebench::search
