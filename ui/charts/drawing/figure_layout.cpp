#include "ui/charts/drawing/figure_layout.h"

#include "ui/charts/drawing/decor.h"
#include "ui/charts/drawing/dot_labels.h"
#include "ui/charts/drawing/plot_grid.h"

#include <QCoreApplication>
#include <QPainter>

#include <QSet>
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

/// Numbers the markers that are in view, alike in all charts, and returns a line on each.
QStringList numberChanges(QList<PlotSpec>& specs) {
    constexpr qsizetype longest = 300;
    const auto wordsFor = [](const Marker& marker) {
        const QString text = marker.text.size() > longest ? marker.text.left(longest) + u'…' : marker.text;
        return CaptionWords::tr("%1: %2").arg(marker.when, text.simplified());
    };
    QSet<QString> inView;
    for (const PlotSpec& spec : std::as_const(specs)) {
        const Range range = spec.x.extent.range(spec.x.range);
        for (const Marker& marker : spec.chart.markers) {
            if (range.contains(marker.x)) {
                inView << wordsFor(marker);
            }
        }
    }
    QStringList lines;
    QHash<QString, int> numbers;
    for (PlotSpec& spec : specs) {
        for (Marker& marker : spec.chart.markers) {
            const QString words = wordsFor(marker);
            if (inView.remove(words)) {
                numbers[words] = static_cast<int>(lines.size()) + 1;
                lines << QStringLiteral("(%1) %2").arg(QString::number(numbers[words]), words);
            }
            marker.number = numbers.value(words);
        }
    }
    return lines;
}

/// The height of the largest well-shaped plot that an area could hold.
double usableHeight(QSizeF area) {
    return std::min(area.width() / 1.2, area.height());
}

/// What each of so many plots gets, with its margins.
QSizeF cellOfGrid(QSizeF room, qsizetype plots, qsizetype columns) {
    const qsizetype rows = (plots + columns - 1) / columns;
    return {room.width() / static_cast<double>(columns), room.height() / static_cast<double>(rows)};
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
      m_title(medium == Medium::Print ? figure.title : QString()),
      m_captions(figure.showsCaption ? captionsOf(m_specs, medium) : QStringList()),
      m_changes(figure.labelsChanges ? numberChanges(m_specs) : QStringList()), m_exhibits(figure.exhibits),
      m_hasDotLabels(showsDotLabels(m_specs)) {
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

FigureLayout::Frame FigureLayout::frameFor(QSizeF size, bool numbered) const {
    Sketch sketch;
    const double line = m_lettering.line();
    QRectF room = QRectF({}, size).marginsRemoved(QMarginsF() + (m_medium == Medium::Print ? 6 : 3));
    const double middle = room.center().x();
    if (!m_title.isEmpty()) {
        const Text title = m_lettering.text(m_title, room.width(), true);
        room.setTop(sketch.add(title.at({middle, room.top()}, Qt::AlignTop)).bottom() + 0.5 * line);
    }
    if (!m_changes.isEmpty()) {
        constexpr qsizetype mostLines = 12; // More run on as one paragraph.
        const Text list = m_lettering.text(m_changes.join(m_changes.size() > mostLines ? "; " : "\n"), room.width());
        room.setBottom(sketch.add(list.at(room.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom)).top() - 0.3 * line);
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
    Frame frame{sketch, room};
    if (!m_exhibits.isEmpty()) {
        addExhibits(frame);
    }
    return frame;
}

void FigureLayout::addExhibits(Frame& frame) const {
    constexpr double widestShare = 0.36;
    const double line = m_lettering.line();
    const double gap = 0.6 * line;
    double tallness = 0;
    for (const Exhibit& exhibit : m_exhibits) {
        tallness += 1 / exhibit.aspect;
    }
    const double spare = frame.room.height() - static_cast<double>(m_exhibits.size()) * (1.2 * line + gap);
    const double width = std::min(widestShare * frame.room.width(), spare / tallness);
    const double left = frame.room.right() - width;
    for (double top = frame.room.top(); const Exhibit& exhibit : m_exhibits) {
        const Text title = m_lettering.text(exhibit.title).at({left + width / 2, top}, Qt::AlignTop);
        frame.sketch.fits = frame.sketch.fits && width >= std::max(8 * line, title.box.width());
        frame.sketch.add(title);
        frame.exhibits << QRectF(left, top + 1.2 * line, width, width / exhibit.aspect);
        top = frame.exhibits.back().bottom() + gap;
    }
    frame.room.setRight(left - line);
}

std::optional<Drawing> FigureLayout::attempt(const Frame& frame, qsizetype columns, Form form, bool roomy) const {
    const GridShape shape{columns, m_arrangement, form, leastArea(roomy)};
    // Most grids fail, and with many panels the first row shows that at a fraction of the cost.
    if (constexpr qsizetype many = 12; m_specs.size() > many && m_specs.size() > columns) {
        const QRectF row(0, 0, frame.room.width(), cellOfGrid(frame.room.size(), m_specs.size(), columns).height());
        const QList<Plot> first = plotGrid(m_specs.first(columns), row, shape, m_lettering);
        if (first.isEmpty() || !isLargeEnough(first.front(), roomy)) {
            return std::nullopt;
        }
    }
    Drawing drawing{plotGrid(m_specs, frame.room, shape, m_lettering), frame.sketch, frame.exhibits};
    if (drawing.plots.isEmpty() || !frame.sketch.fits ||
        !std::ranges::all_of(drawing.plots, [&](const Plot& plot) { return isLargeEnough(plot, roomy); })) {
        return std::nullopt;
    }
    for (Plot& plot : drawing.plots) {
        if (m_hasDotLabels) {
            addDotLabels(plot, form == Form::Plain ? Legend() : m_legend, form == Form::Turned, m_lettering);
        }
        if (!plot.sketch.fits) {
            return std::nullopt;
        }
    }
    return drawing;
}

/// No smaller area can be large enough, so a grid can be given up before any of its labels is measured.
QSizeF FigureLayout::leastArea(bool roomy) const {
    QSizeF least(0, 0);
    for (const PlotSpec& spec : m_specs) {
        const auto ranks = static_cast<double>(spec.chart.ranking.ranks.size());
        const QSizeF usual = m_medium == Medium::Print ? QSizeF(6, 4.5) : QSizeF(3, 2);
        const bool hasRows = !spec.x.categories.isEmpty() || !spec.y.categories.isEmpty();
        const double roomyHeight = hasRows || m_arrangement != Arrangement::Panels ? 5 : 11;
        least = least.expandedTo(ranks > 0 ? QSizeF(9, 0.65 * ranks) : roomy ? QSizeF(7, roomyHeight) : usual);
    }
    return least * m_lettering.line();
}

bool FigureLayout::isLargeEnough(const Plot& plot, bool roomy) const {
    const QSizeF lines = plot.area.size() / m_lettering.line();
    if (!roomy || !plot.spec.chart.ranking.ranks.isEmpty()) {
        return true; // The least area will do, and a rank diagram knows its own needs.
    }
    const Axis& left = plot.sideways ? plot.x : plot.y;
    const bool inColumn = m_specs.size() > 1 && m_arrangement != Arrangement::Panels;
    const double wanted = left.hasCategories ? std::clamp(1.7 * left.range.span(), 5.0, 30.0)
                                             : std::clamp(0.6 * lines.width(), 11.0, 15.0);
    return lines.height() >= (inColumn ? 6 : wanted);
}

/// The most promising come first.
QList<qsizetype> FigureLayout::columnChoices(QSizeF room) const {
    const qsizetype count = m_specs.size();
    QList<qsizetype> choices{1};
    if (constexpr qsizetype few = 4; !m_exhibits.isEmpty() && count <= few) {
        return choices; // The exhibits have taken the width of a second column.
    }
    for (qsizetype columns = 2; columns <= count && m_arrangement != Arrangement::Stacked; ++columns) {
        if (cellOfGrid(room, count, columns).height() != cellOfGrid(room, count, columns - 1).height()) {
            choices << columns;
        }
    }
    if (!prefersOneColumn()) {
        std::ranges::stable_sort(choices, std::greater(),
                                 [&](qsizetype columns) { return usableHeight(cellOfGrid(room, count, columns)); });
    }
    return choices;
}

std::optional<Drawing> FigureLayout::best(QSizeF size, bool roomy) const {
    const bool hasNames = m_hasDotLabels || std::any_of(m_specs.begin(), m_specs.end(), [](const PlotSpec& spec) {
                              return !spec.x.categories.isEmpty() || !spec.chart.ranking.ranks.isEmpty();
                          });
    const Frame plain = frameFor(size, false);
    const Frame numbered = m_hasDotLabels ? frameFor(size, true) : plain;
    std::optional<Drawing> chosen;
    double tallest = 0;
    for (const qsizetype columns : columnChoices(plain.room.size())) {
        if (chosen && (roomy || prefersOneColumn() ||
                       usableHeight(cellOfGrid(plain.room.size(), m_specs.size(), columns)) <= tallest)) {
            break;
        }
        for (const Form form : hasNames ? QList{Form::Plain, Form::Compact, Form::Turned} : QList{Form::Plain}) {
            std::optional<Drawing> drawing = attempt(form == Form::Plain ? plain : numbered, columns, form, roomy);
            if (drawing) {
                if (const double height = usableHeight(drawing->plots.front().area.size()); height > tallest) {
                    tallest = height;
                    chosen = std::move(drawing);
                }
                break;
            }
        }
    }
    return chosen;
}

Drawing FigureLayout::fitted(QSizeF size, double leastScale) const {
    for (double scale = 1; !m_specs.isEmpty(); scale = std::max(scale * shrinkStep, leastScale)) {
        if (std::optional<Drawing> drawing = best(size / scale, false)) {
            drawing->scale = scale;
            return *drawing;
        }
        if (scale <= leastScale) {
            break;
        }
    }
    return {.sketch = {.fits = m_specs.isEmpty()}};
}

double FigureLayout::heightFor(double width, Range heights) const {
    constexpr double leastScale = 0.01;
    double scale = 1;
    const auto fitsIn = [&](double height) { return best(QSizeF(width, height) / scale, true).has_value(); };
    if (m_specs.isEmpty() || fitsIn(heights.low)) {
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
    // Making a canvas costs more than setting one up for another plot, so many plots share a few.
    constexpr qsizetype mostCanvases = 8;
    canvases.resize(static_cast<std::size_t>(std::min(drawing.plots.size(), mostCanvases)));
    const auto isInView = [&](const QRectF& box) {
        return !painter.hasClipping() || painter.clipBoundingRect().intersects(box + (QMarginsF() + 8));
    };
    for (std::size_t next = 0; const Plot& plot : drawing.plots) {
        if (isInView(plot.area)) {
            paintData(painter, canvases[next++ % canvases.size()], plot, m_lettering.ink(), forPrint);
        }
    }
    for (const Text& text : all.texts) {
        if (isInView(text.box)) {
            m_lettering.paint(painter, text);
        }
    }
    for (qsizetype index = 0; const QRectF& box : drawing.exhibits) {
        painter.save();
        painter.setFont(m_lettering.font());
        m_exhibits[index++].paint(painter, box);
        painter.restore();
    }
    for (const LegendEntry& entry : all.legend) {
        paintSymbol(painter, entry, m_lettering.line(), forPrint);
    }
    painter.restore();
}

} // namespace lifebench::charts
