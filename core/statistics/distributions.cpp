#include "core/statistics/distributions.h"

#include "core/support/portable_math.h"

#include <cmath>
#include <numbers>

namespace lifebench::lab {
namespace {

double expOrZero(double x) {
    constexpr double least = -700;
    return x < least ? 0 : portable::exp(x);
}

double normalBelow(double z) {
    const double tail = portable::erfc(std::abs(z) / std::numbers::sqrt2) / 2;
    return z < 0 ? tail : 1 - tail;
}

/// The chance that standard normal values all lie within `range` of each other: one of them is the greatest, at z,
/// and the rest lie in the range below it. For so smooth a bell, a plain sum is as exact as the arithmetic.
double rangeBelow(double range, std::size_t count) {
    constexpr double stride = 0.125;
    constexpr int stridesEachWay = 72;
    double sum = 0;
    for (int index = -stridesEachWay; index <= stridesEachWay; ++index) {
        const double z = index * stride;
        if (const double within = normalBelow(z) - normalBelow(z - range); within > 0) {
            sum += expOrZero(static_cast<double>(count - 1) * portable::log(within) - z * z / 2);
        }
    }
    return static_cast<double>(count) * sum * stride * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
}

} // namespace

double chiSquareAbove(double x, std::size_t degrees) {
    if (x <= 0) {
        return 1;
    }
    // Each two degrees add a term (x/2)^s e^(-x/2) / s!, with s whole or half. Logarithms keep them from underflowing.
    const double half = x / 2;
    const bool odd = degrees % 2 == 1;
    double sum = odd ? portable::erfc(std::sqrt(half)) : 0;
    double logTerm = (odd ? portable::log(2 * std::sqrt(half) * std::numbers::inv_sqrtpi) : 0) - half;
    for (std::size_t twiceS = odd ? 1 : 0; twiceS + 2 <= degrees; twiceS += 2) {
        sum += expOrZero(logTerm);
        logTerm += portable::log(x / static_cast<double>(twiceS + 2));
    }
    return std::min(1.0, sum);
}

double nemenyiQ(std::size_t groups, double level) {
    // A table with many strata asks for the same one again and again.
    thread_local std::pair<std::size_t, double> asked;
    thread_local double answer = 0;
    if (asked != std::pair(groups, level)) {
        double low = 0;
        double high = 14;
        while (high - low > 1e-11) {
            const double middle = (low + high) / 2;
            (rangeBelow(middle, groups) < 1 - level ? low : high) = middle;
        }
        asked = {groups, level};
        answer = high / std::numbers::sqrt2;
    }
    return answer;
}

} // namespace lifebench::lab
