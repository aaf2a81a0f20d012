#include "ui/charts/drawing/sketch.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace lifebench::charts {
namespace {

QFont emboldened(QFont font) {
    font.setBold(true);
    return font;
}

QStringList partsOf(const QString& words, QTextBoundaryFinder::BoundaryType type) {
    QStringList parts;
    QTextBoundaryFinder finder(type, words);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position()) {
        parts << words.mid(start, finder.position() - start);
    }
    return parts;
}

/// How far along a box these sides lie: 0 for `first`, 1 for `last`, and else the middle.
double shareFor(Qt::Alignment sides, Qt::AlignmentFlag first, Qt::AlignmentFlag last) {
    if (sides.testFlag(first)) {
        return 0;
    }
    return sides.testFlag(last) ? 1 : 0.5;
}

} // namespace

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

Text Text::at(QPointF anchor, Qt::Alignment sides) const {
    Text moved = *this;
    moved.box.moveTopLeft(anchor - QPointF(box.width() * shareFor(sides, Qt::AlignLeft, Qt::AlignRight),
                                           box.height() * shareFor(sides, Qt::AlignTop, Qt::AlignBottom)));
    if (!turned) {
        moved.flush = sides;
    }
    return moved;
}

Text Text::upwards() const {
    Text upright = *this;
    upright.turned = true;
    upright.box = box.transposed();
    return upright;
}

Lettering::Lettering(const QFont& font, const QColor& ink)
    : m_font(font), m_boldFont(emboldened(font)), m_plain(m_font), m_bold(m_boldFont), m_ink(ink) {}

double Lettering::width(const QString& words, bool bold) const {
    double& known = m_widths[{words, bold}];
    if (known == 0) {
        known = (bold ? m_bold : m_plain).horizontalAdvance(words);
    }
    return known;
}

/// Keys such as `top_half` may break after an underscore, and what is too long to be a word may break anywhere.
QStringList Lettering::unbreakableParts(const QString& paragraph, double room, bool bold) const {
    QStringList parts;
    for (const QString& word : partsOf(paragraph, QTextBoundaryFinder::Line)) {
        for (qsizetype start = 0; start < word.size();) {
            const qsizetype underscore = word.indexOf(u'_', start);
            const QString part = word.mid(start, underscore < 0 ? -1 : underscore + 1 - start);
            const bool endless = width(part, bold) > std::max(room, 10 * line());
            parts << (endless ? partsOf(part, QTextBoundaryFinder::Grapheme) : QStringList{part});
            start += part.size();
        }
    }
    return parts;
}

Text Lettering::text(const QString& words, double room, bool bold) const {
    Text& unwrapped = m_unwrapped[{words, bold}];
    if (!unwrapped.color.isValid()) {
        unwrapped = wrapped(words, std::numeric_limits<double>::infinity(), bold);
    }
    return unwrapped.box.width() <= room ? unwrapped : wrapped(words, room, bold);
}

Text Lettering::wrapped(const QString& words, double room, bool bold) const {
    Text text{.lines = {}, .box = {}, .color = m_ink, .bold = bold};
    for (const QString& typed : words.split(u'\n')) {
        QString current = typed.simplified();
        if (width(current, bold) > room) {
            for (const QString& part : unbreakableParts(std::exchange(current, {}), room, bold)) {
                if (!current.isEmpty() && width((current + part).trimmed(), bold) > room) {
                    text.lines << std::exchange(current, {}).trimmed();
                }
                current += part;
            }
        }
        if (!current.isEmpty()) {
            text.lines << current;
        }
    }
    for (const QString& each : std::as_const(text.lines)) {
        text.box.setSize({std::max(text.box.width(), width(each, bold)), text.box.height() + line()});
    }
    return text;
}

void Lettering::paint(QPainter& painter, const Text& text) const {
    const QTransform before = painter.transform();
    QRectF box = text.box;
    if (text.turned) {
        painter.translate(box.bottomLeft());
        painter.rotate(-90);
        box = {{}, box.size().transposed()};
    }
    painter.setFont(text.bold ? m_boldFont : m_font);
    painter.setPen(text.color);
    double baseline = box.top() + m_plain.ascent();
    for (const QString& each : text.lines) {
        const double spare = box.width() - width(each, text.bold);
        painter.drawText(QPointF(box.left() + spare * shareFor(text.flush, Qt::AlignLeft, Qt::AlignRight), baseline),
                         each);
        baseline += line();
    }
    if (text.turned) {
        painter.setTransform(before);
    }
}

QRectF Sketch::add(const Text& text) {
    if (!text.lines.isEmpty()) {
        texts << text;
    }
    return text.box;
}

void Sketch::add(Sketch other, QPointF offset) {
    other.translate(offset);
    texts << other.texts;
    strokes << other.strokes;
    legend << other.legend;
    fits = fits && other.fits;
}

void Sketch::translate(QPointF offset) {
    for (Text& text : texts) {
        text.box.translate(offset);
    }
    for (Stroke& stroke : strokes) {
        stroke.points.translate(offset);
    }
    for (LegendEntry& entry : legend) {
        entry.box.translate(offset);
    }
}

QRectF Sketch::bounds(QRectF core) const {
    for (const Text& text : texts) {
        core |= text.box;
    }
    for (const LegendEntry& entry : legend) {
        core |= entry.box;
    }
    return core;
}

} // namespace lifebench::charts
