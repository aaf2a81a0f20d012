#include "ui/charts/figure/extent.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lifebench::charts {
namespace {

constexpr double largest = 1e300; // Leaves room to subtract, and to round outwards.
constexpr Range everywhere{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

bool standsApart(const Series& series) {
    return series.trace == Trace::Bars || series.trace == Trace::Dots;
}

/// A line that crosses the edge of `x` also needs room for the point beyond it.
void includeValues(Extent& extent, const Series& series, Range x) {
    const QList<QPointF>& points = series.points;
    const qsizetype reach = standsApart(series) ? 0 : 1;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const double before = points[std::max<qsizetype>(index - reach, 0)].x();
        const double after = points[std::min(index + reach, points.size() - 1)].x();
        if (x.contains(points[index].x()) || (before < x.high && after > x.low)) {
            extent.include(points[index].y());
        }
    }
    for (const Spread& spread : series.band) {
        if (x.contains(spread.x)) {
            extent.include(spread.y.low);
            extent.include(spread.y.high);
        }
    }
    if (series.trace == Trace::Bars) {
        extent.include(0);
    }
}

Extent yExtentOn(Scale scale, const Chart& chart) {
    Extent extent{scale};
    for (const Series& series : chart.series) {
        includeValues(extent, series, chart.xRange.value_or(everywhere));
    }
    for (const BoxSummary& box : chart.boxes) {
        for (const Dot& dot : box.dots) {
            extent.include(dot.at.y());
        }
    }
    for (const Cloud& cloud : chart.clouds) {
        for (const Dot& dot : cloud.dots) {
            extent.include(dot.at.y());
        }
    }
    for (const Patch& patch : chart.patches) {
        extent.include(patch.value);
    }
    return extent;
}

} // namespace

void Extent::include(double value) {
    if (value == everywhere.high) {
        above = true;
    } else if (value == everywhere.low || (scale == Scale::Log && value <= 0)) {
        below = std::min(below.value_or(value), value);
    } else if (!std::isnan(value)) {
        const double held = std::clamp(value, scale == Scale::Log ? 1 / largest : -largest, largest);
        finite = finite ? Range{std::min(finite->low, held), std::max(finite->high, held)} : Range{held, held};
    }
}

void Extent::include(const Extent& other) {
    if (other.finite) {
        include(other.finite->low);
        include(other.finite->high);
    }
    if (other.below) {
        include(*other.below);
    }
    above = above || other.above;
}

Range Extent::range(std::optional<Range> wanted) const {
    const bool isLog = scale == Scale::Log;
    if (wanted && isLog && wanted->low <= 0) {
        wanted->low = finite && finite->low < wanted->high ? finite->low : wanted->high / 10;
    }
    if (wanted && wanted->span() > std::abs(wanted->high) * 1e-12 && wanted->span() < largest &&
        (!isLog || wanted->low > 0)) {
        return *wanted;
    }
    if (isLog) {
        const Range found = finite.value_or(Range{1, 10});
        return found.high > 1.001 * found.low ? found : Range{found.low / 2, found.high * 2};
    }
    if (!finite || *finite == Range{0, 0}) {
        return {};
    }
    // A constant needs some room, and its rounding noise should not look like a signal.
    const bool wholeConstant = finite->span() == 0 && finite->high == std::round(finite->high);
    const double leastSpan = std::max(std::abs(finite->high) * 1e-6, wholeConstant ? 1 : 1e-12);
    if (finite->span() >= leastSpan) {
        return *finite;
    }
    const double room = std::max(leastSpan, std::abs(finite->high) * 1e-3);
    return {finite->low >= 0 ? std::max(finite->low - room, 0.0) : finite->low - room, finite->high + room};
}

double pitchOf(const Chart& chart) {
    std::vector<double> places;
    for (const Series& series : chart.series) {
        for (const QPointF point : standsApart(series) ? series.points : QList<QPointF>()) {
            if (std::isfinite(point.x())) {
                places.push_back(point.x());
            }
        }
    }
    std::sort(places.begin(), places.end());
    double least = everywhere.high;
    for (std::size_t index = 1; index < places.size(); ++index) {
        least = places[index] > places[index - 1] ? std::min(least, places[index] - places[index - 1]) : least;
    }
    return std::isfinite(least) ? least : 1;
}

Extent xExtentOf(const Chart& chart) {
    Extent extent{chart.xScale};
    const double margin = chart.xScale == Scale::Log ? 0 : pitchOf(chart) / 2;
    for (const Series& series : chart.series) {
        const double halfWidth = standsApart(series) ? margin : 0;
        for (const QPointF point : series.points) {
            extent.include(point.x() - halfWidth);
            extent.include(point.x() + halfWidth);
        }
    }
    for (const Marker& marker : chart.markers) {
        extent.include(marker.x);
    }
    for (const Cloud& cloud : chart.clouds) {
        for (const Dot& dot : cloud.dots) {
            extent.include(dot.at.x());
        }
    }
    return extent;
}

bool suitsLogarithm(const Chart& chart) {
    const Extent extent = yExtentOn(Scale::Log, chart);
    return extent.finite || extent.below.value_or(0) == 0;
}

Extent yExtentOf(const Chart& chart) {
    const Extent extent = yExtentOn(chart.yScale, chart);
    return extent.scale == Scale::Log && !extent.finite && !suitsLogarithm(chart) ? yExtentOn(Scale::Linear, chart)
                                                                                  : extent;
}

Range xRangeOf(const Chart& chart) {
    return xExtentOf(chart).range(chart.xRange);
}

} // namespace lifebench::charts
