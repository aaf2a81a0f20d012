#pragma once

namespace lifebench::portable {

// The C library's versions differ in the last bit between processors. These use only correctly rounded
// operations, so they give the same bits everywhere. exp and log are good to a few units in the last place.

/// For x from -700 to 700.
double exp(double x);

/// For x above 0.
double log(double x);

/// For x from 0 up, to about 1e-13 of its value.
double erfc(double x);

} // namespace lifebench::portable
