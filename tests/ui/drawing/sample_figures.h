#pragma once

#include "ui/charts/figure/figure.h"

namespace lifebench::testing {

/// Eight names as long as real ones, in English, as keys, in Japanese or in Chinese: `en`, `keys`, `ja` or `zh`.
QStringList armNames(const QString& language);

/// Three panels of made-up results for these arms: `curves`, `boxes`, `targets`, `pressure`, `ranks` or `heat`.
Figure studyFigure(const QString& kind, const QStringList& arms);

/// Fitness over children, by rank.
Figure selectionFigure(int population);

} // namespace lifebench::testing
