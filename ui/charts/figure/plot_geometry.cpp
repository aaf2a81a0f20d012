#include "ui/charts/figure/plot_geometry.h"

#include <algorithm>
#include <cmath>

namespace lifebench::charts {
namespace {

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
        for (const auto point : {next, std::min(lowest, highest), std::max(lowest, highest), end - 1}) {
            if (kept.isEmpty() || kept.back() != *point) {
                kept << *point;
            }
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

} // namespace lifebench::charts
