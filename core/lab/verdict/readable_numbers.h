#pragma once

#include <QString>

#include <vector>

namespace lifebench::lab {

// Numbers as people read them, in their locale. Infinity is "∞", and NaN is empty.

/// With this many significant digits, but all of the whole part.
QString readableNumber(double value, int digits = 4);

/// With this many decimals, unless that would leave fewer than two significant digits of a number that has more.
QString readableFixed(double value, int decimals);

/// The decimals for a column: enough for three significant digits and to tell the values apart, and no idle zeros.
int decimalsFor(std::vector<double> values);

/// "0.012", or "< 0.001".
QString readableP(double p);

/// "p = 0.012", or "p < 0.001".
QString pEquals(double p);

} // namespace lifebench::lab
