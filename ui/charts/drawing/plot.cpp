#include "ui/charts/drawing/plot.h"

#include "ui/charts/drawing/heat_map.h"
#include "ui/charts/drawing/rank_diagram.h"

#include "ui/charts/drawing/line_labels.h"
#include <cmath>

namespace lifebench::charts {
namespace {

constexpr double tickLength = 3;

/// Writes the axes' ticks and titles round a plot.
class Framer {
public:
    Framer(Plot& plot, const PlotPlace& plotPlace, const Lettering& lettering)
        : m_plot(plot), m_berth(plotPlace), m_lettering(lettering), m_line(lettering.line()) {}

    void addLines(const Axis& axis, Qt::Orientation orientation);
    void addBottomLabels(const Axis& axis);
    void addLeftLabels(const Axis& axis);
    void addLeftTitle(const QString& title);

    /// A pile of dots beyond a break could not be counted, so their number stands for them: in bold if the median is
    /// among them.
    void addCountsBeyond(const Tick& outer);

    /// Centred on the area, as far as the margins allow.
    void addAcross(const QString& words, double y, Qt::Alignment side, bool bold = false);

private:
    [[nodiscard]] double heightOf(const Axis& axis, double distance) const {
        return m_plot.sideways ? distance : axis.length - distance;
    }
    [[nodiscard]] bool addIfApart(const QList<Text>& texts, double gap);

    Plot& m_plot;
    const PlotPlace& m_berth;
    const Lettering& m_lettering;
    double m_line;
};

void Framer::addLines(const Axis& axis, Qt::Orientation orientation) {
    if (!m_plot.spec.chart.patches.isEmpty()) {
        return;
    }
    const bool level = orientation == Qt::Horizontal;
    const QSizeF size = m_plot.area.size();
    const auto add = [&](std::initializer_list<QPointF> alongAndInwards, float opacity) {
        Stroke stroke{{}, faded(m_lettering.ink(), opacity)};
        for (const QPointF point : alongAndInwards) {
            stroke.points << (level ? QPointF(point.x(), size.height() - point.y())
                                    : QPointF(point.y(), heightOf(axis, point.x())));
        }
        m_plot.sketch.strokes << stroke;
    };
    for (const Tick& tick : axis.hasCategories ? QList<Tick>() : axis.ticks) {
        const double along = axis.distanceOf(tick.value);
        add({{along, 0}, {along, -tickLength}}, 0.6F);
        if (std::isinf(tick.value)) { // Two slashes show that the scale breaks off.
            const double gap = (along + (tick.value < 0 ? axis.stretch.low : axis.stretch.high)) / 2;
            add({{gap - 3, -3}, {gap, 3}}, 0.8F);
            add({{gap, -3}, {gap + 3, 3}}, 0.8F);
        }
    }
    add({{0, 0}, {axis.length, 0}}, 0.6F);
}

bool Framer::addIfApart(const QList<Text>& texts, double gap) {
    const auto touch = [&](const Text& a, const Text& b) { return a.box.adjusted(-gap, 0, gap, 0).intersects(b.box); };
    if (std::adjacent_find(texts.begin(), texts.end(), touch) != texts.end()) {
        return false;
    }
    for (const Text& text : texts) {
        m_plot.sketch.add(text);
    }
    return true;
}

void Framer::addBottomLabels(const Axis& axis) {
    const double pitch = axis.length / static_cast<double>(axis.ticks.size());
    const bool turned = axis.hasCategories && m_berth.form != Form::Plain;
    if (axis.hasCategories && pitch < m_line) {
        m_plot.sketch.fits = false;
        return;
    }
    QList<Text> texts;
    for (const Tick& tick : axis.ticks) {
        Text text = m_lettering.text(tick.text);
        if (turned) {
            const Text wrapped = m_lettering.text(tick.text, 8 * m_line);
            text = (wrapped.box.height() < pitch - 0.3 * m_line ? wrapped : text).upwards();
            text.flush = Qt::AlignRight;
        } else if (axis.hasCategories) {
            text = m_lettering.text(tick.text, pitch - 0.6 * m_line);
            m_plot.sketch.fits = m_plot.sketch.fits && text.lines.size() <= 3 && text.box.width() <= pitch;
        } else {
            m_plot.overhang = std::max(m_plot.overhang, text.box.width() / 2);
        }
        texts << text.at({axis.distanceOf(tick.value), m_plot.area.bottom() + tickLength + 1}, Qt::AlignTop);
    }
    m_plot.sketch.fits = addIfApart(texts, turned ? 0 : 0.4 * m_line) && m_plot.sketch.fits;
}

void Framer::addLeftLabels(const Axis& axis) {
    const bool hopeless = axis.length < m_line * static_cast<double>(axis.ticks.size() - 1);
    // Names wrap where the rows are tall enough for it, and else take more of the width.
    for (const double width : hopeless ? QList<double>() : QList<double>{1, 1.4, 2}) {
        QList<Text> texts;
        double tallest = 0;
        for (const Tick& tick : axis.ticks) {
            texts << (axis.hasCategories ? m_lettering.text(tick.text, width * m_berth.nameWidth)
                                         : m_lettering.text(tick.text))
                         .at({-tickLength - 3, heightOf(axis, axis.distanceOf(tick.value))}, Qt::AlignRight);
            tallest = std::max(tallest, texts.back().box.height());
        }
        // Without a gap, one could not tell which lines make a name.
        const bool clear = !axis.hasCategories ||
                           (tallest + (tallest > 1.5 * m_line ? 0.3 * m_line : 0)) * axis.range.span() <= axis.length;
        if (clear && addIfApart(texts, 0)) {
            return;
        }
    }
    m_plot.sketch.fits = false;
}

void Framer::addLeftTitle(const QString& title) {
    const double room = m_plot.area.height() + m_berth.margins.bottom();
    const Text text = m_lettering.text(title, room).upwards();
    const double top = std::max((m_plot.area.height() - text.box.height()) / 2, 0.0);
    // At the edge of the margin, so that the titles of a column line up.
    const double right = std::min(m_plot.bounds().left() - 0.3 * m_line, text.box.width() - m_berth.margins.left());
    m_plot.sketch.add(text.at({right, top}, Qt::AlignRight | Qt::AlignTop));
}

void Framer::addCountsBeyond(const Tick& outer) {
    const auto isThere = [&](double value) {
        return !m_plot.y.holds(value) && m_plot.y.distanceOf(value) == m_plot.y.distanceOf(outer.value);
    };
    QList<Text> counts;
    for (double x = 0; const BoxSummary& box : std::as_const(m_plot.spec.chart.boxes)) {
        const auto count = std::ranges::count_if(box.dots, [&](const Dot& dot) { return isThere(dot.at.y()); });
        if (count > 0) {
            counts << m_lettering.text(QString::number(count), m_plot.y.length, isThere(box.median))
                          .at(m_plot.placeOf({x, outer.value}), Qt::AlignCenter);
        }
        ++x;
    }
    m_plot.sketch.fits = addIfApart(counts, m_plot.sideways ? 0 : 0.2 * m_line) && m_plot.sketch.fits;
}

void Framer::addAcross(const QString& words, double y, Qt::Alignment side, bool bold) {
    const QRectF room = m_plot.area.marginsAdded(m_berth.margins);
    // The first panel of a row has a wider margin, but its words should wrap like the others'.
    const Text text = m_lettering.text(words, std::min(room.width(), m_plot.area.width() + 2 * m_line), bold);
    const double half = std::min(text.box.width(), room.width()) / 2;
    m_plot.sketch.add(
        text.at({std::min(std::max(m_plot.area.center().x(), room.left() + half), room.right() - half), y}, side));
}

/// The two numbers that meet at the corner must not touch. The left axis has the first `leftLabels` texts.
void partCornerLabels(Plot& plot, qsizetype leftLabels) {
    if (leftLabels > 0 && plot.sketch.texts.size() > leftLabels) {
        QRectF& lowest = plot.sketch.texts[plot.sideways ? leftLabels - 1 : 0].box;
        const QRectF first = plot.sketch.texts[leftLabels].box;
        lowest.moveBottom(lowest.intersects(first) ? first.top() : lowest.bottom());
    }
}

void addAxes(Plot& plot, const PlotPlace& plotPlace, const Lettering& lettering) {
    const PlotSpec& spec = plot.spec;
    const Chart& chart = spec.chart;
    plot.sideways = plotPlace.form == Form::Compact && !chart.xCategories.isEmpty() && chart.yCategories.isEmpty() &&
                    chart.series.isEmpty() && chart.markers.isEmpty() && plotPlace.labelsX;
    const auto leftOf = [&](const PlotSpec& each) -> const AxisSpec& { return plot.sideways ? each.x : each.y; };
    const AxisSpec& bottomSpec = plot.sideways ? spec.y : spec.x;
    Axis& bottom = plot.sideways ? plot.y : plot.x;
    Axis& left = plot.sideways ? plot.x : plot.y;
    bottom = axisFor(bottomSpec, plotPlace.area.width(), Qt::Horizontal, lettering);
    left = axisFor(leftOf(spec), plotPlace.area.height(), Qt::Vertical, lettering);
    plot.sketch.fits = !bottom.ticks.isEmpty() && !left.ticks.isEmpty();

    Framer framer(plot, plotPlace, lettering);
    framer.addLines(bottom, Qt::Horizontal);
    framer.addLines(left, Qt::Vertical);
    if (plotPlace.leftNeighbour == nullptr || leftOf(*plotPlace.leftNeighbour) != leftOf(spec)) {
        framer.addLeftLabels(left);
    }
    if (plotPlace.labelsX) {
        const qsizetype leftLabels = plot.sketch.texts.size();
        framer.addBottomLabels(bottom);
        partCornerLabels(plot, leftLabels);
    }
    if (plotPlace.leftNeighbour == nullptr || leftOf(*plotPlace.leftNeighbour).title != leftOf(spec).title) {
        framer.addLeftTitle(leftOf(spec).title);
    }
    if (plotPlace.labelsX) {
        double y = plot.area.bottom();
        for (const Text& text : std::as_const(plot.sketch.texts)) {
            y = std::max(y, text.box.right() > 0 ? text.box.bottom() : y);
        }
        framer.addAcross(bottomSpec.title, y + 0.15 * lettering.line(), Qt::AlignTop);
    }
    for (const Tick& tick : std::as_const(plot.y.ticks)) {
        if (std::isinf(tick.value) && plot.sketch.fits) {
            framer.addCountsBeyond(tick);
        }
    }
}

} // namespace

QPointF Plot::placeAt(QPointF distances) const {
    return sideways ? area.topLeft() + distances.transposed()
                    : QPointF(area.left() + distances.x(), area.bottom() - distances.y());
}

QPointF Plot::placeOf(QPointF point) const {
    return placeAt({x.distanceOf(point.x()), y.distanceOf(point.y())});
}

Plot plotFor(const PlotSpec& spec, const PlotPlace& plotPlace, const Lettering& lettering) {
    Plot plot{spec, {{}, plotPlace.area}};
    Legend below = spec.below;
    Framer framer(plot, plotPlace, lettering);
    if (spec.chart.ranking.ranks.isEmpty()) {
        addAxes(plot, plotPlace, lettering);
        below << addHeatNumbers(plot, lettering);
    } else {
        addRankDiagram(plot, plotPlace, lettering);
    }
    addMarkerNumbers(plot, lettering);
    const double line = lettering.line();
    const QRectF bounds = plot.bounds();
    if (spec.chart.namesLines) {
        addLineNames(plot, lettering);
    }
    // Plots of one row have their headings on one line, whether or not a number stands out at the top.
    framer.addAcross(spec.heading, std::min(bounds.top(), -0.5 * line) - 0.1 * line, Qt::AlignBottom,
                     !spec.chart.yTitle.isEmpty());
    const QRectF room = plot.area.marginsAdded(plotPlace.margins);
    plot.sketch.add(legendSketch(below, room.width(), lettering), {room.center().x(), bounds.bottom() + 0.3 * line});
    return plot;
}

} // namespace lifebench::charts
