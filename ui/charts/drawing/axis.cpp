#include "ui/charts/drawing/axis.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace lifebench::charts {
namespace {

constexpr double farOff = 1e9;
constexpr double slack = 1e-9;
constexpr double endless = std::numeric_limits<double>::infinity();

QString withTrueMinus(QString number) {
    return number.replace(u'-', u'−');
}

QString powerText(double value, int digits) {
    if (value == 0) {
        return QLocale().toString(0);
    }
    const QStringList parts = QString::number(value, 'e', digits - 1).split(u'e');
    QString power = "10";
    for (const QChar digit : QString::number(parts[1].toInt())) {
        power += digit == u'-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    const double factor = parts[0].toDouble();
    return factor == 1 ? power : withTrueMinus(QLocale().toString(factor, 'g', digits)) + u'×' + power;
}

/// Multiples of `interval` from the last at or below the range to the first at or above it.
QList<Tick> multiples(Range range, double interval) {
    const double first = std::floor(range.low / interval + slack);
    const auto count = static_cast<int>(std::ceil(range.high / interval - slack) - first);
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(interval) + slack)));
    QList<Tick> ticks;
    for (int index = 0; index <= count; ++index) {
        const double value = (first + index) * interval + 0.0; // Never minus zero.
        ticks << Tick{value, size >= 1e7 || size < 1e-4 ? powerText(value, 14)
                                                        : withTrueMinus(QLocale().toString(value, 'f', decimals))};
    }
    return ticks;
}

/// The same for these factors of every `stride`th power of ten.
QList<Tick> powers(Range range, const QList<double>& factors, int stride, bool plain) {
    QList<Tick> ticks;
    for (int power = stride * static_cast<int>(std::floor(std::log10(range.low) / stride + slack));; power += stride) {
        for (const double factor : factors) {
            const double value = factor * std::pow(10.0, std::clamp(power, -307, 307));
            if (value <= range.low * (1 + slack)) {
                ticks.clear();
            }
            ticks << Tick{value, plain ? QLocale().toString(value, 'f', std::max(0, -power)) : powerText(value, 1)};
            if (value >= range.high * (1 - slack) || power >= 307) {
                return ticks;
            }
        }
    }
}

Scale tickingOf(Scale scale, Range range) {
    return scale == Scale::Whole && std::ceil(range.low) > range.high ? Scale::Linear : scale;
}

QList<QList<Tick>> ticksSpanning(Range range, Scale scale, bool plain) {
    QList<QList<Tick>> choices;
    const double decades = scale == Scale::Log ? std::log10(range.high) - std::log10(range.low) : 0;
    if (decades < 0.7) {
        const double least = std::max(range.span() / 10, scale == Scale::Whole ? 1 : 1e-305);
        const double power = std::pow(10, std::floor(std::log10(least)));
        for (const double factor : {1, 2, 5, 10, 20, 50, 100}) {
            if (factor * power >= least * (1 - slack) && (scale != Scale::Log || factor * power <= range.low)) {
                choices << multiples(range, factor * power);
            }
        }
    }
    if (scale == Scale::Log) {
        if (decades < 2) {
            choices << powers(range, {1, 2, 5}, 1, plain) << powers(range, {1, 3}, 1, plain);
        }
        for (const int stride : {1, 2, 3, 5, 10, 20, 50, 100, 200}) {
            if (decades < 12 * stride && stride <= decades + 1) {
                choices << powers(range, {1}, stride, plain);
            }
        }
    }
    return choices;
}

/// The range of the data, grown towards the ticks just outside it.
Range widened(const Axis& data, Range outer, bool endsOnTicks) {
    if (!endsOnTicks) { // A curve that starts just after a tick should not lose it.
        return {data.distanceOf(outer.low) > -0.05 * data.length ? outer.low : data.range.low, data.range.high};
    }
    if (data.scale != Scale::Log) {
        return outer;
    }
    // Ticks may be many decades apart, which would leave much of the axis empty.
    return {std::max(outer.low, std::pow(10, std::floor(std::log10(data.range.low) + slack))),
            std::min(outer.high, std::pow(10, std::ceil(std::log10(data.range.high) - slack)))};
}

/// Where the next tick lies far beyond the data, the axis ends just after them instead.
Range trimmed(const Axis& data, Range rounded) {
    constexpr double mostEmpty = 0.25;
    constexpr double clearance = 0.05;
    const double length = data.length;
    return {data.distanceOf(rounded.low) < -mostEmpty * length ? data.valueAt(-clearance * length) : rounded.low,
            data.distanceOf(rounded.high) > (1 + mostEmpty) * length ? data.valueAt((1 + clearance) * length)
                                                                     : rounded.high};
}

QString belowText(const Extent& extent) {
    if (extent.scale != Scale::Log) {
        return QStringLiteral("−∞");
    }
    return extent.below == 0.0 ? QStringLiteral("0") : QStringLiteral("≤ 0");
}

/// Gives the values that the scale cannot hold a tick beyond its end, unless a chosen range leaves that end out.
void addOuterTicks(Axis& axis, const Extent& extent, double gap) {
    const Range data = extent.finite.value_or(axis.range);
    const double nearly = slack * (axis.scale == Scale::Log ? axis.range.low : axis.range.span());
    axis.stretch = {0, axis.length};
    if (extent.below && axis.range.low <= data.low + nearly) {
        axis.ticks.prepend({-endless, belowText(extent)});
        axis.stretch.low += gap;
    }
    if (extent.above && axis.range.high >= data.high - slack * axis.range.span()) {
        axis.ticks.append({endless, QStringLiteral("∞")});
        axis.stretch.high -= gap;
    }
}

Axis numberAxis(const AxisSpec& spec, double length, Qt::Orientation orientation, const Lettering& lettering,
                bool trims) {
    const double line = lettering.line();
    const bool level = orientation == Qt::Horizontal;
    const auto sizeOf = [&](const Tick& tick) { return level ? lettering.width(tick.text) + 0.6 * line : line; };
    const auto most = static_cast<qsizetype>(std::clamp(length / line / (level ? 3 : 1.9), 2.0, 7.0)) + 1;
    const Axis bare{spec.extent.scale, spec.extent.range(spec.range), length, {0, length}};
    const Scale ticking = tickingOf(bare.scale, bare.range);
    Axis best = bare;
    for (const QList<Tick>& ticks : spec.tickChoices) {
        Axis axis = bare;
        if (bare.range != spec.range && ticks.size() > 1) {
            axis.range = widened(bare, {ticks.front().value, ticks.back().value}, spec.endsOnTicks);
            axis.range = trims ? trimmed(bare, axis.range) : axis.range;
        }
        std::copy_if(ticks.begin(), ticks.end(), std::back_inserter(axis.ticks),
                     [&](const Tick& tick) { return axis.shows(tick.value); });
        const qsizetype count = axis.ticks.size();
        if (count < (ticking == Scale::Whole && bare.range.span() < 2 ? 1 : 2)) {
            continue;
        }
        addOuterTicks(axis, spec.extent, 0.7 * std::max(sizeOf(ticks.front()), sizeOf(ticks.back())) + 1.3 * line);
        const auto collide = [&](const Tick& a, const Tick& b) {
            return axis.distanceOf(b.value) - axis.distanceOf(a.value) < (sizeOf(a) + sizeOf(b)) / 2;
        };
        if (std::adjacent_find(axis.ticks.begin(), axis.ticks.end(), collide) == axis.ticks.end()) {
            if (count == 2 && !best.ticks.isEmpty() && best.ticks.size() <= most + 1) {
                break; // One tick too many reads better than a mere two.
            }
            best = axis;
            if (count <= most) {
                break;
            }
        }
    }
    return best;
}

} // namespace

QString numberText(double value, int digits) {
    const double size = std::abs(value);
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("−∞");
    }
    if (size >= 1e7 || size < 1e-4) {
        return powerText(value, digits);
    }
    const bool whole = size >= std::pow(10, digits) - 0.5;
    return withTrueMinus(QLocale().toString(value, whole ? 'f' : 'g', whole ? 0 : digits));
}

void AxisSpec::findTickChoices() {
    const Range shown = extent.range(range);
    tickChoices = ticksSpanning(shown, tickingOf(extent.scale, shown), !writesPowers);
}

double Axis::distanceOf(double value) const {
    constexpr double inset = 0.2; // Keeps such values off the other axis.
    if (value == endless) {
        return stretch.high < length ? std::lerp(length, stretch.high, inset) : farOff;
    }
    if (value == -endless || (scale == Scale::Log && value <= 0)) {
        return stretch.low > 0 ? inset * stretch.low : -farOff;
    }
    const double share = scale == Scale::Log
                             ? (std::log(value) - std::log(range.low)) / (std::log(range.high) - std::log(range.low))
                             : (value - range.low) / range.span();
    return std::clamp(stretch.low + share * stretch.span(), -farOff, farOff);
}

double Axis::valueAt(double distance) const {
    const double share = (distance - stretch.low) / stretch.span();
    return scale == Scale::Log ? std::exp(std::lerp(std::log(range.low), std::log(range.high), share))
                               : std::lerp(range.low, range.high, share);
}

bool Axis::holds(double value) const {
    return std::isfinite(value) && (scale != Scale::Log || value > 0);
}

bool Axis::shows(double value) const {
    const Range within = holds(value) ? stretch : Range{0, length};
    return Range{within.low - 0.01, within.high + 0.01}.contains(distanceOf(value));
}

Axis axisFor(const AxisSpec& spec, double length, Qt::Orientation orientation, const Lettering& lettering) {
    if (!spec.categories.isEmpty()) {
        Axis axis{Scale::Linear, {-0.5, static_cast<double>(spec.categories.size()) - 0.5}, length, {0, length}};
        axis.hasCategories = true;
        for (const QString& name : spec.categories) {
            axis.ticks << Tick{static_cast<double>(axis.ticks.size()), name};
        }
        return axis;
    }
    // A very short axis may have room for no two round numbers within its data.
    const Axis close = numberAxis(spec, length, orientation, lettering, true);
    return close.ticks.isEmpty() ? numberAxis(spec, length, orientation, lettering, false) : close;
}

} // namespace lifebench::charts
