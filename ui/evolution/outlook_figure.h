#pragma once

#include "core/evolution/engine/outlook.h"
#include "ui/charts/figure.h"

namespace lifebench {

/// Fitness and survival by rank, above the expected and the actual children. Its CSV has a row for each individual.
Figure outlookFigure(const evolution::Outlook& outlook, const Parameters& parameters);

/// What the chosen selection and survival do, in a sentence each.
QString strategySummary(const Parameters& parameters);

} // namespace lifebench
