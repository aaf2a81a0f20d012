#pragma once

#include <QString>

namespace lifebench {

/// A formula that gives the bits which this one gave in version 1. There, comparisons could be chained, log2 and log10
/// were plain quotients, and min, max, sign, comparisons and conditions passed over a part that has no value.
QString migratedFormula(const QString& formula);

} // namespace lifebench
