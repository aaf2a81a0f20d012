#include "ui/charts/drawing/legend.h"

#include <QPainter>

#include <map>
#include <numeric>

namespace lifebench::charts {
namespace {

using Symbol = LegendEntry::Symbol;

Symbol symbolOf(Trace trace) {
    if (trace == Trace::Bars || trace == Trace::Area) {
        return Symbol::Block;
    }
    return trace == Trace::Dots ? Symbol::Dot : Symbol::Line;
}

/// In lines. Dashes need length to be recognised.
double symbolWidth(const LegendEntry& entry) {
    return entry.symbol == Symbol::Line ? 1.9 : 0.8;
}

} // namespace

qsizetype indexIn(const Legend& legend, const QString& name) {
    const auto found =
        std::find_if(legend.begin(), legend.end(), [&](const LegendEntry& entry) { return entry.name == name; });
    return found == legend.end() ? -1 : found - legend.begin();
}

Legend legendOf(const QList<Chart>& charts, const QStringList& hidden) {
    Legend legend;
    std::map<Symbol, qsizetype> counts;
    const auto add = [&](const QString& name, const QColor& color, Symbol symbol) {
        if (!name.isEmpty() && indexIn(legend, name) < 0) {
            legend << LegendEntry{name, faded(color, 1), symbol, counts[symbol]++, hidden.contains(name)};
        }
    };
    for (const Chart& chart : charts) {
        for (const Series& series : chart.series) {
            add(series.name, series.color, symbolOf(series.trace));
        }
        for (const Cloud& cloud : chart.clouds) {
            add(cloud.name, cloud.color, Symbol::Dot);
        }
        for (const BoxSummary& box : chart.boxes) {
            add(chart.xCategories.contains(box.name) ? QString() : box.name, box.color, Symbol::Block);
        }
    }
    return legend;
}

QStringList namesIn(const QList<Chart>& charts) {
    QStringList names;
    for (const LegendEntry& entry : legendOf(charts, {})) {
        names << entry.name;
    }
    for (const Chart& chart : charts) {
        names << chart.xCategories << chart.yCategories;
        for (const MeanRank& ranked : chart.ranking.ranks) {
            names << ranked.name;
        }
    }
    names.removeDuplicates();
    return names;
}

Sketch legendSketch(const Legend& legend, double width, const Lettering& lettering, bool numbered) {
    const double line = lettering.line();
    const double gap = 0.9 * line;
    const auto indent = [&](qsizetype index) { return (symbolWidth(legend[index]) + 0.3) * line; };
    QList<Text> names;
    for (const LegendEntry& entry : legend) {
        const QString number = numbered ? QString::number(names.size() + 1) + ": " : QString();
        names << lettering.text(number + entry.name, width - indent(names.size()));
        names.back().color = faded(lettering.ink(), entry.hidden ? 0.4F : 1);
    }
    QList<double> columns;
    double total = 0;
    for (qsizetype rows = 1; rows <= names.size() && (rows == 1 || total > width); ++rows) {
        columns.fill(0, (names.size() + rows - 1) / rows);
        for (qsizetype index = 0; index < names.size(); ++index) {
            double& column = columns[index % columns.size()];
            column = std::max(column, indent(index) + names[index].box.width() + gap);
        }
        total = std::accumulate(columns.begin(), columns.end(), -gap);
    }
    Sketch sketch{.legend = legend, .fits = total <= width + 0.01};
    QPointF next;
    double bottom = 0;
    for (qsizetype index = 0; index < names.size(); ++index) {
        next = index % columns.size() == 0 ? QPointF(-total / 2, bottom) : next;
        const QRectF name = sketch.add(names[index].at(next + QPointF(indent(index), 0), Qt::AlignLeft | Qt::AlignTop));
        sketch.legend[index].box = {next, QSizeF(name.right() - next.x(), std::max(name.height(), line))};
        bottom = std::max(bottom, sketch.legend[index].box.bottom() + 0.1 * line);
        next.rx() += columns[index % columns.size()];
    }
    return sketch;
}

QPen linePen(const QColor& color, qsizetype pattern) {
    static const QList<QList<double>> dashes{{},          {4, 2},
                                             {1, 1.4},    {5, 1.5, 1, 1.5},
                                             {8, 2},      {4, 1.3, 1, 1.3, 1, 1.3},
                                             {2.2, 2.2},  {7, 1.2, 2.5, 1.2},
                                             {1, 1, 1, 3}};
    QPen pen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pattern % dashes.size() != 0) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern(dashes[pattern % dashes.size()]);
    }
    return pen;
}

void paintDot(QPainter& painter, QPointF at, double radius, qsizetype pattern) {
    static const QList<QList<QPointF>> shapes{{},
                                              {{-0.88, -0.88}, {0.88, -0.88}, {0.88, 0.88}, {-0.88, 0.88}},
                                              {{0, -1.4}, {1.25, 0.8}, {-1.25, 0.8}},
                                              {{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}},
                                              {{0, 1.4}, {1.25, -0.8}, {-1.25, -0.8}}};
    QPolygonF outline;
    for (const QPointF corner : shapes[pattern % shapes.size()]) {
        outline << at + radius * corner;
    }
    if (outline.isEmpty()) {
        painter.drawEllipse(at, radius, radius);
    } else {
        painter.drawPolygon(outline);
    }
}

void paintSymbol(QPainter& painter, const LegendEntry& entry, double line, bool dashes) {
    const QColor color = faded(entry.color, entry.hidden ? 0.25F : 1);
    const QRectF box(entry.box.left(), entry.box.top() + 0.15 * line, symbolWidth(entry) * line, 0.7 * line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (entry.symbol == Symbol::Line) {
        painter.setPen(linePen(color, dashes ? entry.pattern : 0));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    } else if (entry.symbol == Symbol::Dot) {
        paintDot(painter, box.center(), 0.25 * line, entry.pattern);
    } else {
        painter.drawRect(box);
    }
    if (entry.hidden) {
        painter.setPen(QPen(Qt::gray, 1));
        painter.drawLine(QLineF(box.right() + 0.3 * line, box.center().y(), entry.box.right(), box.center().y()));
    }
}

} // namespace lifebench::charts
