#include "ui/charts/read_out.h"

#include "core/support/error.h"
#include "core/text/amount_text.h"
#include "ui/charts/drawing/heat_map.h"
#include "ui/charts/figure/plot_geometry.h"

#include <QCoreApplication>
#include <QLineF>

#include <cmath>

namespace lifebench::charts {
namespace {

class ReadOut {
    Q_DECLARE_TR_FUNCTIONS(lifebench::charts::ReadOut)
};

/// Nothing where the series does not speak for this x, as bars and dots do only for their own.
std::optional<QPointF> pointFor(const Series& series, double x, double pitch) {
    if (series.points.isEmpty()) {
        return std::nullopt;
    }
    QPointF point = nearestPoint(series.points, x);
    if (series.trace == Trace::Steps) {
        const auto after = std::partition_point(series.points.begin(), series.points.end(),
                                                [&](QPointF each) { return each.x() <= x; });
        point = {x, after == series.points.begin() ? std::nan("") : (after - 1)->y()};
    }
    const bool apart = series.trace == Trace::Bars || series.trace == Trace::Dots;
    const bool isAbsent = std::isnan(point.y()) || (series.trace == Trace::Area && point.y() == 0);
    if (isAbsent || (apart && std::abs(point.x() - x) > pitch / 2)) {
        return std::nullopt;
    }
    return point;
}

} // namespace

qsizetype plotNear(const Drawing& drawing, QPointF place) {
    const auto gapTo = [&](const Plot& plot) {
        return std::max({plot.area.left() - place.x(), place.x() - plot.area.right(), plot.area.top() - place.y(),
                         place.y() - plot.area.bottom()});
    };
    return std::min_element(drawing.plots.begin(), drawing.plots.end(),
                            [&](const Plot& a, const Plot& b) { return gapTo(a) < gapTo(b); }) -
           drawing.plots.begin();
}

const Dot* dotAt(const Plot& plot, QPointF place) {
    const Dot* nearest = nullptr;
    double least = 7;
    const auto search = [&](const QList<Dot>& dots) {
        for (const Dot& dot : dots) {
            if (const double gap = QLineF(place, plot.placeOf(dot.at)).length(); gap < least && plot.shows(dot.at)) {
                nearest = &dot;
                least = gap;
            }
        }
    };
    for (const BoxSummary& box : plot.spec.chart.boxes) {
        search(box.dots);
    }
    for (const Cloud& cloud : plot.spec.chart.clouds) {
        search(cloud.dots);
    }
    return nearest;
}

QString valuesAt(const Plot& plot, double x) {
    const Chart& chart = plot.spec.chart;
    const double distance = x - plot.area.left();
    const double exact = plot.x.valueAt(distance);
    const double value = chart.xScale == Scale::Whole ? std::round(exact) : exact;
    const double pitch = pitchOf(chart);
    QStringList lines;
    for (const Series& series : chart.series) {
        if (const std::optional<QPointF> point = pointFor(series, value, pitch)) {
            if (lines.isEmpty()) {
                lines << ReadOut::tr("%1 %2").arg(chart.xTitle,
                                                  numberText(point->x(), series.trace == Trace::Steps ? 3 : 12));
            }
            lines << ReadOut::tr("%1: %2").arg(series.name, amountText(numberText(point->y(), 4), chart.unit));
        }
    }
    const auto marker = std::find_if(chart.markers.rbegin(), chart.markers.rend(), [&](const Marker& each) {
        return std::abs(plot.x.distanceOf(each.x) - distance) <= 4;
    });
    if (marker != chart.markers.rend()) {
        lines << ReadOut::tr("Changed: %1").arg(excerpt(marker->text));
    }
    return lines.join(u'\n');
}

QString textAt(const Plot& plot, QPointF place) {
    for (const Patch& patch : plot.spec.chart.patches) {
        if (cellOf(plot, patch).contains(place)) {
            return patch.text;
        }
    }
    if (const Dot* dot = dotAt(plot, place)) {
        return dot->text;
    }
    return plot.area.contains(place) ? valuesAt(plot, place.x()) : QString();
}

} // namespace lifebench::charts
