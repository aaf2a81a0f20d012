#include "ui/charts/figure_layout.h"

#include "ui/charts/decor.h"
#include "ui/charts/dot_labels.h"
#include "ui/charts/plot_grid.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace lifebench::charts {
namespace {

class CaptionWords {
    Q_DECLARE_TR_FUNCTIONS(lifebench::charts::CaptionWords)
};

constexpr double shrinkStep = 0.92;

QStringList captionsOf(const QList<PlotSpec>& specs, Medium medium) {
    QStringList captions;
    for (const PlotSpec& spec : specs) {
        const Chart& chart = spec.chart;
        if (!chart.yCategories.isEmpty() && !chart.yTitle.isEmpty()) {
            captions << CaptionWords::tr("Colour: %1.").arg(withUnit(chart.yTitle, chart.unit));
        }
        captions << chart.caption;
        const Range range = spec.x.extent.range(spec.x.range);
        if (medium == Medium::Print && std::any_of(chart.markers.begin(), chart.markers.end(),
                                                   [&](const Marker& marker) { return range.contains(marker.x); })) {
            captions << CaptionWords::tr("Dashed vertical lines mark changes.");
        }
    }
    captions.removeAll(QString());
    captions.removeDuplicates();
    return captions;
}

/// The height of the largest well-shaped plot that its areas could hold.
double usableHeight(const Drawing& drawing) {
    const QSizeF area = drawing.plots.front().area.size();
    return std::min(area.width() / 1.2, area.height());
}

} // namespace

Sketch Drawing::whole() const {
    Sketch all = sketch;
    for (const Plot& plot : plots) {
        all.add(plot.sketch, {});
    }
    return all;
}

FigureLayout::FigureLayout(const Figure& figure, Medium medium, const QFont& font, const QColor& ink)
    : m_medium(medium), m_lettering(font, ink), m_arrangement(figure.arrangement), m_specs(plotSpecsOf(figure, medium)),
      m_title(medium == Medium::Print ? figure.title : QString()), m_captions(captionsOf(m_specs, medium)),
      m_hasDotLabels(std::any_of(figure.charts.begin(), figure.charts.end(), hasDotLabels)) {
    if (m_specs.size() == 1 && m_arrangement == Arrangement::Separate) {
        m_legend = std::exchange(m_specs.front().below, {});
    } else if (m_arrangement != Arrangement::Separate) {
        m_legend = shownEntries(legendOf(figure.charts, figure.hidden), medium);
    }
    // Where no legend shows it, a missing arm could be forgotten.
    QStringList unlisted = namesIn(figure.charts);
    const Legend listed = legendOf(figure.charts, {});
    unlisted.removeIf([&](const QString& name) { return !figure.hidden.contains(name) || indexIn(listed, name) >= 0; });
    if (medium == Medium::Screen && !unlisted.isEmpty()) {
        m_captions << CaptionWords::tr("Hidden: %1.").arg(unlisted.join(", "));
    }
}

/// Returns the room that is left for the plots.
QRectF FigureLayout::addSurroundings(Sketch& sketch, QSizeF size, bool numbered) const {
    const double line = m_lettering.line();
    QRectF room = QRectF({}, size).marginsRemoved(QMarginsF() + (m_medium == Medium::Print ? 6 : 3));
    const double middle = room.center().x();
    if (!m_title.isEmpty()) {
        const Text title = m_lettering.text(m_title, room.width(), true);
        room.setTop(sketch.add(title.at({middle, room.top()}, Qt::AlignTop)).bottom() + 0.5 * line);
    }
    if (!m_captions.isEmpty()) {
        Text caption = m_lettering.text(m_captions.join(u' '), room.width());
        caption.color = faded(caption.color, 0.8F);
        room.setBottom(sketch.add(caption.at({middle, room.bottom()}, Qt::AlignBottom)).top() - 0.3 * line);
    }
    if (!m_legend.isEmpty()) {
        const Sketch legend = legendSketch(m_legend, room.width(), m_lettering, numbered);
        room.setBottom(room.bottom() - legend.bounds({}).height());
        sketch.add(legend, {middle, room.bottom()});
        room.setBottom(room.bottom() - 0.4 * line);
    }
    sketch.fits = sketch.fits && sketch.bounds({}).width() <= size.width();
    return room;
}

Drawing FigureLayout::attempt(QSizeF size, qsizetype columns, Form form) const {
    const bool numbered = m_hasDotLabels && form != Form::Plain;
    Drawing drawing;
    const QRectF room = addSurroundings(drawing.sketch, size, numbered);
    drawing.plots = plotGrid(m_specs, room, {columns, m_arrangement, form}, m_lettering);
    for (Plot& plot : drawing.plots) {
        if (m_hasDotLabels && drawing.sketch.fits) {
            addDotLabels(plot, numbered ? m_legend : Legend(), form == Form::Turned, m_lettering);
        }
        drawing.sketch.fits = drawing.sketch.fits && plot.sketch.fits;
    }
    return drawing;
}

bool FigureLayout::isLargeEnough(const Plot& plot, bool roomy) const {
    const QSizeF lines = plot.area.size() / m_lettering.line();
    if (!plot.spec.chart.ranking.ranks.isEmpty()) {
        return true; // It knows its own needs.
    }
    if (!roomy) {
        const QSizeF least = m_medium == Medium::Print ? QSizeF(6, 4.5) : QSizeF(3, 2);
        return lines.width() >= least.width() && lines.height() >= least.height();
    }
    const Axis& left = plot.sideways ? plot.x : plot.y;
    const bool inColumn = m_specs.size() > 1 && m_arrangement != Arrangement::Panels;
    const double wanted = left.hasCategories ? std::clamp(1.7 * left.range.span(), 5.0, 30.0)
                                             : std::clamp(0.6 * lines.width(), 11.0, 15.0);
    return lines.width() >= 7 && lines.height() >= (inColumn ? 6 : wanted);
}

Drawing FigureLayout::best(QSizeF size, bool roomy) const {
    const qsizetype count = m_specs.size();
    const auto rowsFor = [&](qsizetype columns) { return (count + columns - 1) / columns; };
    const bool hasNames = m_hasDotLabels || std::any_of(m_specs.begin(), m_specs.end(), [](const PlotSpec& spec) {
                              return !spec.x.categories.isEmpty() || !spec.chart.ranking.ranks.isEmpty();
                          });
    Drawing chosen;
    for (qsizetype columns = 1; columns <= (m_arrangement == Arrangement::Stacked ? 1 : count); ++columns) {
        if (columns > 1 && rowsFor(columns) == rowsFor(columns - 1)) {
            continue;
        }
        for (const Form form : {Form::Plain, Form::Compact, Form::Turned}) {
            Drawing drawing = attempt(size, columns, form);
            const bool fits =
                drawing.sketch.fits && std::all_of(drawing.plots.cbegin(), drawing.plots.cend(),
                                                   [&](const Plot& plot) { return isLargeEnough(plot, roomy); });
            const bool labelsFit = std::exchange(drawing.sketch.fits, fits);
            if (chosen.plots.isEmpty() ||
                (fits && (!chosen.sketch.fits || usableHeight(drawing) > usableHeight(chosen)))) {
                chosen = std::move(drawing);
            }
            if (labelsFit || !hasNames) {
                break;
            }
        }
        // Unrelated charts of one run are best compared in one column.
        if (chosen.sketch.fits && m_arrangement == Arrangement::Separate && m_medium == Medium::Print) {
            break;
        }
    }
    return chosen;
}

Drawing FigureLayout::fitted(QSizeF size, double leastScale) const {
    for (double scale = 1;; scale = std::max(scale * shrinkStep, leastScale)) {
        Drawing drawing = best(size / scale, false);
        drawing.scale = scale;
        if (drawing.sketch.fits || scale <= leastScale) {
            return drawing;
        }
    }
}

double FigureLayout::heightFor(double width, Range heights) const {
    constexpr double leastScale = 0.01;
    double scale = 1;
    const auto fitsIn = [&](double height) { return best(QSizeF(width, height) / scale, true).sketch.fits; };
    if (fitsIn(heights.low)) {
        return heights.low;
    }
    while (!fitsIn(heights.high) && scale > leastScale) {
        scale *= shrinkStep;
    }
    while (heights.span() > 0.02 * heights.high) {
        const double middle = std::sqrt(heights.low * heights.high);
        (fitsIn(middle) ? heights.high : heights.low) = middle;
    }
    return heights.high;
}

void FigureLayout::paint(QPainter& painter, std::deque<Canvas>& canvases, const Drawing& drawing) const {
    const Sketch all = drawing.whole();
    const bool forPrint = m_medium == Medium::Print;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(drawing.scale, drawing.scale);
    for (const Stroke& stroke : all.strokes) {
        painter.setPen(QPen(stroke.color, stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(stroke.points);
    }
    canvases.resize(static_cast<std::size_t>(drawing.plots.size()));
    for (auto canvas = canvases.begin(); const Plot& plot : drawing.plots) {
        paintData(painter, *canvas++, plot, m_lettering.ink(), forPrint);
    }
    for (const Text& text : all.texts) {
        m_lettering.paint(painter, text);
    }
    for (const LegendEntry& entry : all.legend) {
        paintSymbol(painter, entry, m_lettering.line(), forPrint);
    }
    painter.restore();
}

} // namespace lifebench::charts
