#pragma once

#include <span>

namespace lifebench::portable {

// The C library's versions differ in the last bit between processors. These use only correctly rounded
// operations, so they give the same bits everywhere. Unless they say otherwise, they take any number and
// are good to a few units in the last place.

double exp(double x);

double log(double x);
/// Exact where multiplying would be, and otherwise good to about 1e-13 of its value.
double pow(double base, double exponent);
/// The same bits as `pow` of each, but sooner.
void raiseAll(std::span<double> bases, double exponent);
/// Beyond a million, these two lose a digit for each digit that x gains.
double sin(double x);
double cos(double x);
double atan(double x);

/// For x from 0 up, to about 1e-13 of its value.
double erfc(double x);

} // namespace lifebench::portable
