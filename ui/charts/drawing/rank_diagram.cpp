#include "ui/charts/drawing/rank_diagram.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace lifebench::charts {
namespace {

class RankWords {
    Q_DECLARE_TR_FUNCTIONS(lifebench::charts::RankWords)
};

QString rankText(double rank) {
    return QLocale().toString(rank, 'f', 2);
}

/// The axis with its numbers and title, and above them a ruler as long as the critical difference.
void addRankAxis(Plot& plot, const Lettering& lettering) {
    const double line = lettering.line();
    const double width = plot.area.width();
    Sketch& sketch = plot.sketch;
    sketch.strokes << Stroke{QList<QPointF>{{0, 0}, {width, 0}}, lettering.ink()};
    const Range range = plot.x.range;
    const double room = lettering.width(QString::number(range.high)) + 0.5 * line;
    const double step = std::ceil(room * range.span() / width);
    for (int index = 0; index * step <= range.span(); ++index) {
        const double rank = range.low + index * step;
        const double x = plot.x.distanceOf(rank);
        sketch.strokes << Stroke{QList<QPointF>{{x, 0}, {x, -4}}, lettering.ink()};
        sketch.add(lettering.text(QString::number(rank)).at({x, -5}, Qt::AlignBottom));
    }
    const double top =
        sketch.add(lettering.text(plot.spec.x.title, width).at({width / 2, -5 - line}, Qt::AlignBottom)).top();
    const double difference = plot.spec.chart.ranking.criticalDifference.value_or(0);
    if (difference > 0 && std::isfinite(difference)) {
        const double length = difference / plot.x.range.span() * width;
        double y = top;
        if (length <= width) {
            y -= 0.4 * line;
            sketch.strokes << Stroke{
                QList<QPointF>{{0, y - 3}, {0, y + 3}, {0, y}, {length, y}, {length, y + 3}, {length, y - 3}},
                lettering.ink(), 1};
        }
        sketch.add(lettering.text(RankWords::tr("Critical difference: %1").arg(rankText(difference)), width)
                       .at({0, y - 3}, Qt::AlignLeft | Qt::AlignBottom));
    }
}

/// Each on a level of its own, from the first to the last rank that it joins. Returns the height that they take.
double addTies(Plot& plot, const QList<MeanRank>& ranks, const Lettering& lettering) {
    const double pitch = 0.45 * lettering.line();
    double y = 0.3 * pitch;
    QList<Range> drawn;
    for (const Range tie : std::as_const(plot.spec.chart.ranking.ties)) {
        QList<double> joined;
        for (const MeanRank& each : ranks) {
            if (each.rank >= tie.low - 1e-9 && each.rank <= tie.high + 1e-9) {
                joined << plot.x.distanceOf(each.rank);
            }
        }
        if (joined.size() > 1 && !drawn.contains(Range{joined.front(), joined.back()})) {
            drawn << Range{joined.front(), joined.back()};
            y += pitch;
            plot.sketch.strokes << Stroke{QList<QPointF>{{joined.front() - 3, y}, {joined.back() + 3, y}},
                                          lettering.ink(), 3};
        }
    }
    return y + pitch;
}

/// The ranks go from the outermost inwards, so that no lines cross.
void addRankNames(Plot& plot, const QList<MeanRank>& ranks, Qt::AlignmentFlag flush, double top, double width,
                  const Lettering& lettering) {
    const double line = lettering.line();
    QList<Text> names;
    double needed = 0;
    double numberWidth = 0;
    for (const MeanRank& each : ranks) {
        names << lettering.text(each.name, width);
        numberWidth = std::max(numberWidth, lettering.width(rankText(each.rank)));
        needed += std::max(names.back().box.height(), line);
    }
    const double gap = std::min((plot.area.height() - top - needed) / static_cast<double>(ranks.size()), 0.8 * line);
    plot.sketch.fits = plot.sketch.fits && (ranks.isEmpty() || gap >= 0.3 * line);
    const double outwards = flush == Qt::AlignRight ? -1 : 1;
    const double edge = (flush == Qt::AlignRight ? 0 : plot.area.width()) + outwards * 0.4 * line;
    for (qsizetype index = 0; index < ranks.size(); ++index) {
        const double height = std::max(names[index].box.height(), line);
        const double y = top + height / 2;
        Text number = lettering.text(rankText(ranks[index].rank)).at({edge + outwards * 3, y}, flush);
        number.color = faded(number.color, 0.65F);
        plot.sketch.add(number);
        plot.sketch.add(names[index].at({edge + outwards * (numberWidth + 0.6 * line), y}, flush));
        const double x = plot.x.distanceOf(ranks[index].rank);
        plot.sketch.strokes.prepend({QList<QPointF>{{x, 0}, {x, y}, {edge, y}}, ranks[index].color, 1.3});
        top += height + std::max(gap, 0.0);
    }
}

} // namespace

void addRankDiagram(Plot& plot, const PlotPlace& plotPlace, const Lettering& lettering) {
    plot.x = {Scale::Whole, plot.spec.x.extent.range(), plot.area.width(), {0, plot.area.width()}};
    plot.sketch.fits = plot.area.width() >= 9 * lettering.line();
    QList<MeanRank> ranks = plot.spec.chart.ranking.ranks;
    ranks.removeIf([&](const MeanRank& each) { return !plot.x.shows(each.rank); });
    std::stable_sort(ranks.begin(), ranks.end(), [](const MeanRank& a, const MeanRank& b) { return a.rank < b.rank; });
    addRankAxis(plot, lettering);
    const double top = addTies(plot, ranks, lettering);
    const bool bothSides = plotPlace.form == Form::Plain;
    const qsizetype onLeft = bothSides ? (ranks.size() + 1) / 2 : ranks.size();
    const double width = plotPlace.nameWidth * (bothSides ? 0.85 : 1.2);
    addRankNames(plot, ranks.first(onLeft), Qt::AlignRight, top, width, lettering);
    addRankNames(plot, {ranks.rbegin(), ranks.rend() - onLeft}, Qt::AlignLeft, top, width, lettering);
    // Or its names would run into those of the next diagram.
    plot.overhang = plot.bounds().right() - plot.area.right() + (bothSides ? lettering.line() : 0);
}

} // namespace lifebench::charts
