#pragma once

#include <cstddef>

namespace lifebench::lab {

// Both give the same bits on every processor, as the tables that hold them must.

/// The chance that a chi-square variable with so many degrees of freedom, at least 1, is above `x`.
double chiSquareAbove(double x, std::size_t degrees);

/// Nemenyi's q: the range that so many standard normal values exceed with the chance `level`, over
/// the root of 2. There are at least 2.
double nemenyiQ(std::size_t groups, double level);

} // namespace lifebench::lab
