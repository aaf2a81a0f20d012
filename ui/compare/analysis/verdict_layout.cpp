#include "ui/compare/analysis/verdict_layout.h"

namespace lifebench::lab {
namespace {

using charts::faded;

constexpr QRgb cautionColor = 0xe69f00;
constexpr float quietInk = 0.68F;

/// The widths of a table's columns, which all cards share. The bar takes what is left.
struct CardColumns {
    double name = 0;
    double value = 0;
    double quartiles = 0;
    double letters = 0;
    double successes = 0;
};

class VerdictSetter {
public:
    VerdictSetter(const ShownVerdict& verdict, const charts::Lettering& lettering);

    /// `air` is the room to spare round each row, in lines.
    VerdictDrawing drawing(double width, double air, bool notesFirst);

private:
    [[nodiscard]] double leastCardWidth() const;
    /// Returns its bottom.
    double write(const QString& words, QPointF at, double room, float opacity = 1, bool bold = false,
                 Qt::Alignment side = Qt::AlignLeft);
    double addCards(double top, double width);
    double addCard(const VerdictCard& card, const QRectF& place, double tableTop);
    double addRow(const CardRow& row, double left, double width, double top);
    double addNotes(double top, double width);

    const ShownVerdict& m_verdict;
    const charts::Lettering& m_lettering;
    double m_line;
    double m_gap;
    double m_air = 0;
    CardColumns m_columns;
    VerdictDrawing m_drawing;
};

VerdictSetter::VerdictSetter(const ShownVerdict& verdict, const charts::Lettering& lettering)
    : m_verdict(verdict), m_lettering(lettering), m_line(lettering.line()), m_gap(lettering.width("n")) {
    const auto widen = [&](double& column, const QString& words, bool bold = false) {
        // Longer words wrap.
        column = std::max(column, std::min(lettering.width(words, bold), 28 * m_gap));
    };
    for (const VerdictCard& card : verdict.cards) {
        widen(m_columns.letters, card.rows.isEmpty() ? QString() : ShownVerdict::lettersHead());
        widen(m_columns.successes, card.hasSuccesses ? ShownVerdict::successesHead() : QString());
        for (const CardRow& row : card.rows) {
            widen(m_columns.name, row.name, row.leadsClearly);
            widen(m_columns.value, row.value, row.leadsClearly);
            widen(m_columns.quartiles, row.quartiles);
            widen(m_columns.letters, row.letters);
            widen(m_columns.successes, row.successes);
        }
    }
}

double VerdictSetter::leastCardWidth() const {
    const auto& [name, value, quartiles, letters, successes] = m_columns;
    return name + value + quartiles + letters + successes + 12 * m_gap;
}

double VerdictSetter::write(const QString& words, QPointF at, double room, float opacity, bool bold,
                            Qt::Alignment side) {
    charts::Text text = m_lettering.text(words, room, bold).at(at, side | Qt::AlignTop);
    text.color = faded(text.color, opacity);
    return m_drawing.sketch.add(text).bottom();
}

double VerdictSetter::addRow(const CardRow& row, double left, double width, double top) {
    const CardColumns& columns = m_columns;
    top += m_air / 2;
    const double valueEnd = left + 0.5 * m_gap + columns.name + m_gap + columns.value;
    const double right = left + width - 0.5 * m_gap;
    const double lettersStart = right - columns.letters - (columns.successes > 0 ? columns.successes + m_gap : 0);
    const double bottom =
        std::max({write(row.name, {left + 0.5 * m_gap, top}, columns.name, 1, row.leadsClearly),
                  write(row.value, {valueEnd, top}, columns.value, 1, row.leadsClearly, Qt::AlignRight),
                  write(row.quartiles, {valueEnd + 0.6 * m_gap, top}, columns.quartiles, quietInk),
                  write(row.letters, {lettersStart, top}, columns.letters),
                  write(row.successes, {right, top}, columns.successes, 1, false, Qt::AlignRight)});
    if (row.wins) {
        m_drawing.fills << VerdictDrawing::Fill{{left, top - m_air / 2, width, bottom - top + m_air},
                                                faded(winnerColor, winnerOpacity)};
    }
    const double start = valueEnd + columns.quartiles + 1.6 * m_gap;
    const double length = lettersStart - m_gap - start;
    const auto addBar = [&](Range shares, double thickness, const QColor& color) {
        m_drawing.fills << VerdictDrawing::Fill{
            {start + shares.low * length, top + (m_line - thickness) / 2, shares.span() * length, thickness}, color};
    };
    addBar(row.bar, 0.6 * m_line, faded(row.color, row.isEndless ? endlessOpacity : 1));
    addBar(row.spread, 1, faded(m_lettering.ink(), 0.8F));
    return bottom + m_air / 2;
}

double VerdictSetter::addCard(const VerdictCard& card, const QRectF& place, double tableTop) {
    if (card.rows.isEmpty()) {
        return tableTop;
    }
    // A wider table would part the numbers from their names.
    const double width = std::min(place.width(), leastCardWidth() + 22 * m_gap);
    const double right = place.left() + width - 0.5 * m_gap;
    const double lettersStart = right - m_columns.letters - (m_columns.successes > 0 ? m_columns.successes + m_gap : 0);
    const double valueStart = place.left() + m_columns.name + 1.5 * m_gap;
    // A long head may begin above the names, which have none.
    const double headStart =
        std::max(place.left(), std::min(valueStart, lettersStart - m_gap - m_lettering.width(card.valueHead)));
    double top = write(card.valueHead, {headStart, tableTop}, lettersStart - m_gap - headStart + 0.01, quietInk);
    write(ShownVerdict::lettersHead(), {lettersStart, tableTop}, width, quietInk);
    write(card.hasSuccesses ? ShownVerdict::successesHead() : QString(), {right, tableTop}, width, quietInk, false,
          Qt::AlignRight);
    m_drawing.fills << VerdictDrawing::Fill{{place.left(), top, width, 1}, faded(m_lettering.ink(), 0.25F)};
    top += 2;
    for (const CardRow& row : card.rows) {
        top = addRow(row, place.left(), width, top);
    }
    return top;
}

double VerdictSetter::addCards(double top, double width) {
    const qsizetype count = m_verdict.cards.size();
    const bool hasTables = m_columns.letters > 0;
    const double gutter = 2.5 * m_gap;
    const auto most =
        hasTables ? std::max<qsizetype>(1, static_cast<qsizetype>((width + gutter) / (leastCardWidth() + gutter))) : 1;
    const qsizetype rows = std::max<qsizetype>(1, (count + most - 1) / most);
    const qsizetype columns = std::max<qsizetype>(1, (count + rows - 1) / rows);
    const double pitch = (width + gutter) / static_cast<double>(columns);
    m_drawing.sketch.fits = !hasTables || width >= leastCardWidth();
    for (qsizetype first = 0; first < count; first += columns) {
        const QList<VerdictCard> cards = m_verdict.cards.mid(first, columns);
        double tableTop = top; // The tables of a row begin at one height.
        for (double left = 0; const VerdictCard& card : cards) {
            // Without tables, each headline follows its title on one line.
            const double below = write(card.title, {left, top}, hasTables ? pitch - gutter : width / 3, 1, true);
            const double indent = hasTables || card.title.isEmpty()
                                      ? 0
                                      : std::min(m_lettering.width(card.title, true), width / 3) + m_gap;
            tableTop = std::max({tableTop, below,
                                 write(card.headline, {left + indent, hasTables ? below : top}, pitch - gutter - indent,
                                       1, card.title.isEmpty())});
            left += pitch;
        }
        for (double left = 0; const VerdictCard& card : cards) {
            top = std::max(top, addCard(card, {left, 0, pitch - gutter, 0}, tableTop + 0.1 * m_line + m_air));
            left += pitch;
        }
        top += hasTables ? 0.55 * m_line + 2 * m_air : 0;
    }
    return top;
}

double VerdictSetter::addNotes(double top, double width) {
    for (const auto& [notes, color] :
         {std::pair(m_verdict.explanations, faded(m_lettering.ink(), 0.35F)), {m_verdict.cautions, cautionColor}}) {
        const double start = top;
        for (const QString& note : notes) {
            top = write(note, {1.2 * m_gap, top}, width - 1.2 * m_gap);
        }
        if (!notes.isEmpty()) {
            m_drawing.fills << VerdictDrawing::Fill{{0, start, width, top - start}, faded(color, 0.1F * color.alphaF())}
                            << VerdictDrawing::Fill{{0, start, 3, top - start}, color};
            top += 0.3 * m_line;
        }
    }
    return top;
}

VerdictDrawing VerdictSetter::drawing(double width, double air, bool notesFirst) {
    m_drawing = {};
    m_air = air * m_line;
    double top =
        m_verdict.subject.isEmpty() ? 0 : write(m_verdict.subject, {0, 0}, width, quietInk) + 0.4 * m_line + m_air;
    top = notesFirst ? addCards(addNotes(top, width), width) : addNotes(addCards(top, width), width);
    m_drawing.height = top;
    return m_drawing;
}

} // namespace

VerdictDrawing verdictDrawing(const ShownVerdict& verdict, QSizeF room, const charts::Lettering& lettering) {
    constexpr double leastLegibleScale = 0.78;
    constexpr double step = 0.96;
    VerdictSetter setter(verdict, lettering);
    const auto at = [&](double scale, double air, bool notesFirst) {
        VerdictDrawing drawing = setter.drawing(room.width() / scale, air, notesFirst);
        drawing.scale = scale;
        drawing.height *= scale;
        for (VerdictDrawing::Fill& fill : drawing.fills) {
            fill.box.setHeight(std::max(fill.box.height(), 1 / scale)); // A line thinner than a pixel may vanish.
        }
        return drawing;
    };
    const auto fits = [&](const VerdictDrawing& each) { return each.sketch.fits && each.height <= room.height(); };
    double scale = 1;
    while (scale >= leastLegibleScale) {
        VerdictDrawing drawing = at(scale, 0, false);
        if (fits(drawing)) {
            for (const double air : verdict.cards.size() > 1 ? QList{0.3, 0.15} : QList{0.15}) {
                if (VerdictDrawing airy = at(scale, air, false); fits(airy)) {
                    return airy;
                }
            }
            return drawing;
        }
        if (drawing.height > 4 * room.height()) {
            break;
        }
        scale *= step;
    }
    VerdictDrawing drawing = at(scale = 1, 0.15, true);
    while (!drawing.sketch.fits && scale > 0.2) {
        drawing = at(scale *= step * step, 0.15, true);
    }
    return drawing;
}

} // namespace lifebench::lab
