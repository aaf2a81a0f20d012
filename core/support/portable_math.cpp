#include "core/support/portable_math.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace lifebench::portable {
namespace {

// ln 2 in two parts. The first has so few bits that its product with an exponent is exact.
constexpr double ln2High = 0x1.62e42p-1;
constexpr double ln2Low = 0x1.fdf473de6af28p-22;

/// The sine of x plus this many quarter turns.
double sineTurned(double x, int quarters) {
    // Half of pi in two parts, like ln 2 above.
    constexpr double quarterHigh = 0x1.921fb544p+0;
    constexpr double quarterLow = 0x1.0b4611a626331p-34;
    if (!std::isfinite(x)) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    x = std::abs(x) > 1e6 ? std::fmod(x, 2 * std::numbers::pi) : x;
    const double turns = std::round(x * 2 * std::numbers::inv_pi);
    const double rest = (x - turns * quarterHigh) - turns * quarterLow;
    const auto quadrant = static_cast<unsigned>(static_cast<int>(turns) + quarters) % 4;
    const bool isCosine = quadrant % 2 == 1;
    double series = 1;
    for (int power = isCosine ? 18 : 19; power > 1; power -= 2) {
        series = 1 - series * rest * rest / (power * (power - 1));
    }
    return (isCosine ? series : series * rest) * (quadrant < 2 ? 1 : -1);
}

} // namespace

double exp(double x) {
    if (std::isnan(x)) {
        return x;
    }
    x = std::clamp(x, -800.0, 800.0); // There the result is already 0 or infinite.
    const double doublings = std::round(x * std::numbers::log2e);
    const double rest = (x - doublings * ln2High) - doublings * ln2Low;
    double series = 1;
    for (int term = 14; term > 0; --term) {
        series = 1 + series * rest / term;
    }
    return std::ldexp(series, static_cast<int>(doublings));
}

double log(double x) {
    if (x <= 0) {
        return x == 0 ? -std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
    }
    if (!std::isfinite(x)) {
        return x;
    }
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

double pow(double base, double exponent) {
    if (exponent == 0.5) {
        return std::sqrt(base);
    }
    if (exponent != std::floor(exponent)) {
        return exp(exponent * log(base));
    }
    if (std::abs(exponent) > 1024) {
        return (base < 0 && std::fmod(exponent, 2) != 0 ? -1 : 1) * exp(exponent * log(std::abs(base)));
    }
    double product = 1;
    for (auto left = static_cast<unsigned>(std::abs(exponent)); left > 0; left /= 2) {
        product *= left % 2 == 1 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / product : product;
}

double sin(double x) {
    return sineTurned(x, 0);
}

double cos(double x) {
    return sineTurned(x, 1);
}

double atan(double x) {
    const bool steep = std::abs(x) > 1;
    double tangent = steep ? 1 / x : x;
    // Two halvings of the angle make the series quick.
    for (int halving = 0; halving < 2; ++halving) {
        tangent /= 1 + std::sqrt(1 + tangent * tangent);
    }
    double series = 0;
    for (int odd = 25; odd > 0; odd -= 2) {
        series = 1.0 / odd - series * tangent * tangent;
    }
    const double angle = 4 * tangent * series;
    return steep ? std::copysign(std::numbers::pi / 2, x) - angle : angle;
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
