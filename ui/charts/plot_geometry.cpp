#include "ui/charts/plot_geometry.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lifebench {
namespace {

constexpr Range nothing{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

void include(Range& range, double value) {
    range = {std::min(range.low, value), std::max(range.high, value)};
}

QList<QPointF>::const_iterator firstFrom(const QList<QPointF>& points, double x) {
    return std::lower_bound(points.begin(), points.end(), x,
                            [](QPointF point, double wanted) { return point.x() < wanted; });
}

QPointF atX(QPointF from, QPointF to, double x) {
    return {x, std::lerp(from.y(), to.y(), (x - from.x()) / (to.x() - from.x()))};
}

QPointF atY(QPointF from, QPointF to, double y) {
    return {std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y())), y};
}

} // namespace

double roundInterval(double span, double most) {
    const double least = span / std::max(most, 1.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

Range xRangeOf(const Chart& chart) {
    if (!chart.xCategories.isEmpty()) {
        return {-0.5, static_cast<double>(chart.xCategories.size()) - 0.5};
    }
    if (chart.xRange) {
        return *chart.xRange;
    }
    Range range = nothing;
    for (const Series& series : chart.series) {
        if (!series.points.isEmpty()) {
            include(range, series.points.front().x());
            include(range, series.points.back().x());
        }
    }
    for (const Marker& marker : chart.markers) {
        include(range, marker.x);
    }
    for (const Cloud& cloud : chart.clouds) {
        for (const Dot& dot : cloud.dots) {
            include(range, 0);
            include(range, 1.03 * dot.at.x()); // Or the last dot would sit on the edge.
        }
    }
    if (range == nothing) {
        return {0, 10};
    }
    return range.span() > 0 ? range : Range{range.low, range.low + 10};
}

Range yRangeOf(const Chart& chart, Range x, double mostTicks) {
    if (!chart.yCategories.isEmpty()) {
        return {-0.5, static_cast<double>(chart.yCategories.size()) - 0.5};
    }
    if (chart.yRange) {
        return *chart.yRange;
    }
    Range range = nothing;
    for (const Series& series : chart.series) {
        for (const QPointF point : thinned(series.points, x, 1)) {
            include(range, point.y());
        }
        for (const Spread& spread : series.band) {
            if (x.contains(spread.x)) {
                include(range, spread.y.low);
                include(range, spread.y.high);
            }
        }
    }
    for (const BoxSummary& box : chart.boxes) {
        for (const Dot& dot : box.dots) {
            include(range, dot.at.y());
        }
    }
    for (const Cloud& cloud : chart.clouds) {
        for (const Dot& dot : cloud.dots) {
            include(range, dot.at.y());
        }
    }
    if (range == nothing || (range.low == 0 && range.high == 0)) {
        return {};
    }
    // A constant needs some room, and its rounding noise should not look like a signal.
    const bool wholeConstant = range.span() == 0 && range.high == std::round(range.high);
    const double leastSpan = std::max(std::abs(range.high) * 1e-3, wholeConstant ? 1 : 1e-12);
    if (range.span() < leastSpan) {
        range = {range.low == 0 ? 0 : range.low - leastSpan, range.high + leastSpan};
    }
    const double interval = roundInterval(range.span(), mostTicks);
    return {std::min(std::floor(range.low / interval) * interval, range.low),
            std::max(std::ceil(range.high / interval - 1e-9) * interval, range.high)};
}

QList<QPointF> thinned(const QList<QPointF>& points, Range x, int columns) {
    QList<QPointF> kept;
    auto next = firstFrom(points, x.low);
    if (next != points.begin() && next != points.end() && next->x() > x.low) {
        kept << atX(*(next - 1), *next, x.low);
    }
    const auto columnOf = [&](QPointF point) {
        return std::min(std::floor((point.x() - x.low) / x.span() * columns), columns - 1.0);
    };
    const auto lower = [](QPointF a, QPointF b) { return a.y() < b.y(); };
    while (next != points.end() && next->x() <= x.high) {
        const double column = columnOf(*next);
        const auto end = std::partition_point(
            next, points.end(), [&](QPointF point) { return point.x() <= x.high && columnOf(point) == column; });
        const auto [lowest, highest] = std::minmax_element(next, end, lower);
        kept << *std::min(lowest, highest);
        if (lowest != highest) {
            kept << *std::max(lowest, highest);
        }
        next = end;
    }
    if (next != points.begin() && next != points.end() && (next - 1)->x() < x.high) {
        kept << atX(*(next - 1), *next, x.high);
    }
    return kept;
}

QList<QList<QPointF>> cutTo(const QList<QPointF>& points, Range y) {
    QList<QList<QPointF>> pieces;
    bool open = false;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const QPointF to = points[index];
        const QPointF from = points[std::max<qsizetype>(index - 1, 0)];
        if (std::max(from.y(), to.y()) < y.low || std::min(from.y(), to.y()) > y.high) {
            continue;
        }
        if (!open) {
            pieces.emplace_back();
            if (!y.contains(from.y())) {
                pieces.back() << atY(from, to, std::clamp(from.y(), y.low, y.high));
            }
        }
        open = y.contains(to.y());
        pieces.back() << (open ? to : atY(from, to, std::clamp(to.y(), y.low, y.high)));
    }
    return pieces;
}

QPointF nearestPoint(const QList<QPointF>& points, double x) {
    const auto after = std::min(firstFrom(points, x), points.end() - 1);
    const auto before = after == points.begin() ? after : after - 1;
    return x - before->x() < after->x() - x ? *before : *after;
}

} // namespace lifebench
