#pragma once

#include "core/formats/tables/matrix_text.h"

namespace lifebench {

/// The part of matrixFromText that works on lines of cells.
TextMatrix findMatrix(const QString& text, std::optional<std::pair<double, double>> range);

} // namespace lifebench
