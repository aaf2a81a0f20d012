#pragma once

#include <QString>

namespace lifebench {

/// With this many significant digits, in the user's locale. A power of ten is always written as in 1e-06.
QString localNumber(double value, int digits = 6);

/// "5 m". A unit that only names a kind of number, such as a count or a share, is left out.
QString amountText(const QString& number, const QString& unit);

} // namespace lifebench
