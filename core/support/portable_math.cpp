#include "core/support/portable_math.h"

#include <algorithm>
#include <array>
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

/// Each step of the series waits for a division, so several numbers take hardly longer than one.
template <std::size_t Count> std::array<double, Count> exponentials(std::array<double, Count> xs) {
    std::array<double, Count> doublings{};
    std::array<double, Count> rests{};
    for (std::size_t lane = 0; lane < Count; ++lane) {
        // Beyond these, the result is already 0 or infinite.
        const double x = std::isnan(xs[lane]) ? 0 : std::clamp(xs[lane], -800.0, 800.0);
        doublings[lane] = std::round(x * std::numbers::log2e);
        rests[lane] = (x - doublings[lane] * ln2High) - doublings[lane] * ln2Low;
    }
    std::array<double, Count> series{};
    series.fill(1);
    for (int term = 14; term > 0; --term) {
        for (std::size_t lane = 0; lane < Count; ++lane) {
            series[lane] = 1 + series[lane] * rests[lane] / term;
        }
    }
    for (std::size_t lane = 0; lane < Count; ++lane) {
        xs[lane] = std::isnan(xs[lane]) ? xs[lane] : std::ldexp(series[lane], static_cast<int>(doublings[lane]));
    }
    return xs;
}

} // namespace

double exp(double x) {
    return exponentials(std::array{x})[0];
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

void raiseAll(std::span<double> bases, double exponent) {
    constexpr std::size_t lanes = 8;
    if (exponent == 0.5 || exponent == std::floor(exponent)) {
        std::ranges::transform(bases, bases.begin(), [exponent](double base) { return pow(base, exponent); });
        return;
    }
    for (std::size_t first = 0; first < bases.size(); first += lanes) {
        const std::span<double> some = bases.subspan(first, std::min(lanes, bases.size() - first));
        std::array<double, lanes> logs{};
        std::ranges::transform(some, logs.begin(), [exponent](double base) { return exponent * log(base); });
        std::copy_n(exponentials(logs).begin(), some.size(), some.begin());
    }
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
