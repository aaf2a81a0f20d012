#pragma once

#include "ui/charts/figure/figure.h"

namespace lifebench {

class MatrixTable;

/// The table as it is shown now, for a worksheet.
Exhibit exhibitOf(const MatrixTable& table, const QString& title);

} // namespace lifebench
