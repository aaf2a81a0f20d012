#include "core/support/portable_math.h"

#include <cmath>
#include <numbers>

namespace lifebench::portable {
namespace {

// ln 2 in two parts. The first has so few bits that its product with an exponent is exact.
constexpr double ln2High = 0x1.62e42p-1;
constexpr double ln2Low = 0x1.fdf473de6af28p-22;

} // namespace

double exp(double x) {
    const double doublings = std::round(x * std::numbers::log2e);
    const double rest = (x - doublings * ln2High) - doublings * ln2Low;
    double series = 1;
    for (int term = 14; term > 0; --term) {
        series = 1 + series * rest / term;
    }
    return std::ldexp(series, static_cast<int>(doublings));
}

double log(double x) {
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < 1 / std::numbers::sqrt2) {
        mantissa *= 2;
        --exponent;
    }
    // ln m = 2 artanh((m - 1) / (m + 1)), whose series is quick this close to 1.
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int odd = 23; odd > 0; odd -= 2) {
        series = series * ratio * ratio + 1.0 / odd;
    }
    return exponent * ln2High + (2 * ratio * series + exponent * ln2Low);
}

double erfc(double x) {
    if (x > 26) {
        return 0;
    }
    const double scale = exp(-x * x) * std::numbers::inv_sqrtpi;
    if (x < 1.5) {
        double term = 2 * x;
        double series = 0;
        for (int odd = 3; odd < 80; odd += 2) {
            series += term;
            term *= 2 * x * x / odd;
        }
        return 1 - scale * series;
    }
    // Laplace's continued fraction, which keeps its precision far into the tail.
    double fraction = x;
    for (int depth = 200; depth > 0; --depth) {
        fraction = x + depth / 2.0 / fraction;
    }
    return scale / fraction;
}

} // namespace lifebench::portable
