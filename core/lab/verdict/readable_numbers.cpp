#include "core/lab/verdict/readable_numbers.h"

#include "core/text/amount_text.h"
#include "core/text/language.h"

#include <algorithm>
#include <cmath>

namespace lifebench::lab {
namespace {

double roundedTo(double value, int decimals) {
    return QString::number(value, 'f', decimals).toDouble();
}

} // namespace

QString readableNumber(double value, int digits) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? QString() : (value < 0 ? textLocale().negativeSign() : QString()) + u'∞';
    }
    const bool whole = std::abs(value) >= std::pow(10.0, digits - 1) && std::abs(value) < 1e12;
    return whole ? textLocale().toString(value, 'f', 0) : localNumber(value, digits);
}

QString readableFixed(double value, int decimals) {
    const bool isTiny = value != 0 && std::abs(value) < 1e-4; // Even a round one is written like its neighbours.
    const bool tooSmall =
        isTiny || (std::abs(value) < std::pow(10.0, 1 - decimals) && roundedTo(value, decimals) != value);
    return tooSmall || !(std::abs(value) < 1e12) ? readableNumber(value, 2)
                                                 : textLocale().toString(value + 0.0, 'f', decimals);
}

int decimalsFor(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value) || value == 0; });
    if (values.empty()) {
        return 0;
    }
    std::sort(values.begin(), values.end());
    const auto merges = [&](int decimals) {
        return std::adjacent_find(values.begin(), values.end(), [&](double a, double b) {
                   return a != b && roundedTo(a, decimals) == roundedTo(b, decimals);
               }) != values.end();
    };
    const auto isExact = [&](int decimals) {
        return std::all_of(values.begin(), values.end(),
                           [&](double value) { return roundedTo(value, decimals) == value; });
    };
    constexpr int mostDecimals = 5;
    const auto magnitude = static_cast<int>(std::floor(std::log10(std::abs(values[values.size() / 2]))));
    int decimals = std::clamp(2 - magnitude, 0, mostDecimals);
    decimals += merges(decimals) ? 1 : 0;
    while (decimals > 0 && isExact(decimals - 1)) {
        --decimals;
    }
    return decimals;
}

QString readableP(double p) {
    constexpr double least = 0.001;
    return p < least ? "< " + textLocale().toString(least) : textLocale().toString(p, 'f', 3);
}

QString pEquals(double p) {
    const QString text = readableP(p);
    return (text.startsWith(u'<') ? "p " : "p = ") + text;
}

} // namespace lifebench::lab
