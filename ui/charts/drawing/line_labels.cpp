#include "ui/charts/drawing/line_labels.h"

#include <algorithm>
#include <cmath>

namespace lifebench::charts {
namespace {

struct LineEnd {
    const Series* series;
    double y;      ///< Of the line.
    double labelY; ///< Of the middle of its name.
};

/// From top to bottom. A line that has yet to begin is named all the same.
std::vector<LineEnd> lineEndsOf(const Plot& plot) {
    std::vector<LineEnd> ends;
    for (const Series& series : plot.spec.chart.series) {
        const auto last = std::find_if(series.points.rbegin(), series.points.rend(), [&](QPointF point) {
            return plot.x.shows(point.x()) && !std::isnan(point.y());
        });
        const double y = last == series.points.rend()
                             ? plot.area.center().y()
                             : std::clamp(plot.placeOf(*last).y(), plot.area.top(), plot.area.bottom());
        if (!series.name.isEmpty()) {
            ends.push_back({&series, y, y});
        }
    }
    std::ranges::stable_sort(ends, {}, &LineEnd::y);
    return ends;
}

} // namespace

void addLineNames(Plot& plot, const Lettering& lettering) {
    const double line = lettering.line();
    std::vector<LineEnd> ends = lineEndsOf(plot);
    // The names may also use the room beside the heading and the axis.
    const Range room{plot.area.top() - line, plot.area.bottom() + 1.5 * line};
    if (static_cast<double>(ends.size()) * line > room.span() + line) {
        plot.sketch.fits = false;
        return;
    }
    for (double least = room.low; LineEnd & end : ends) {
        end.labelY = std::max(end.labelY, least);
        least = end.labelY + line;
    }
    double most = room.high;
    std::for_each(ends.rbegin(), ends.rend(), [&](LineEnd& end) {
        end.labelY = std::min(end.labelY, most);
        most = end.labelY - line;
    });
    const double edge = plot.area.right();
    const double bend = edge + std::max(0.8 * line, plot.overhang + 1);
    for (const LineEnd& end : ends) {
        plot.sketch.strokes << Stroke{QList<QPointF>{{edge + 1, end.y}, {bend, end.labelY}}, end.series->color};
        plot.sketch.strokes << Stroke{QList<QPointF>{{bend, end.labelY}, {bend + 0.5 * line, end.labelY}},
                                      end.series->color, 0.4 * line};
        plot.sketch.add(lettering.text(end.series->name).at({bend + 0.7 * line, end.labelY}, Qt::AlignLeft));
    }
}

void addMarkerNumbers(Plot& plot, const Lettering& lettering) {
    const auto labelOf = [&](const Marker& first, const Marker& last) {
        const QString words =
            QString::number(first.number) + (&first == &last ? QString() : u'–' + QString::number(last.number));
        Text text = lettering.text(words, std::numeric_limits<double>::infinity(), true);
        const double half = text.box.width() / 2;
        const double middle = (plot.x.distanceOf(first.x) + plot.x.distanceOf(last.x)) / 2;
        return text.at({plot.area.left() + std::max(middle, half), plot.area.top() - 1}, Qt::AlignBottom);
    };
    std::vector<std::pair<const Marker*, Text>> labels;
    for (const Marker& marker : std::as_const(plot.spec.chart.markers)) {
        if (marker.number == 0 || !plot.x.shows(marker.x)) {
            continue;
        }
        const Marker* first = &marker;
        while (!labels.empty() &&
               labels.back().second.box.right() + 0.3 * lettering.line() > labelOf(*first, marker).box.left()) {
            first = labels.back().first;
            labels.pop_back();
        }
        labels.emplace_back(first, labelOf(*first, marker));
    }
    for (const auto& label : labels) {
        plot.sketch.add(label.second);
    }
}

} // namespace lifebench::charts
