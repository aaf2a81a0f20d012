#pragma once

#include <QColor>
#include <QFontMetricsF>
#include <QHash>
#include <QPolygonF>

#include <limits>

class QPainter;

namespace lifebench::charts {

QColor faded(QColor color, float opacity);

/// Plain text, broken into lines, and the box that it fills.
struct Text {
    QStringList lines;
    QRectF box;
    QColor color;
    bool bold = false;
    bool turned = false;                    ///< It reads upwards.
    Qt::Alignment flush = Qt::AlignHCenter; ///< How its lines align, as it is read.

    /// Moved so that these sides of its box, or else its middle, lie at `anchor`.
    [[nodiscard]] Text at(QPointF anchor, Qt::Alignment sides) const;
    [[nodiscard]] Text upwards() const;
};

/// Measures and wraps text. All spacing in a figure is counted in its lines.
class Lettering {
public:
    Lettering(const QFont& font, const QColor& ink);

    [[nodiscard]] double line() const { return m_plain.height(); }
    [[nodiscard]] const QFont& font() const { return m_font; }
    [[nodiscard]] QColor ink() const { return m_ink; }
    [[nodiscard]] double width(const QString& words, bool bold = false) const;

    /// Nothing is left out, so a word that is wider than `room` makes the box wider too.
    [[nodiscard]] Text text(const QString& words, double room = std::numeric_limits<double>::infinity(),
                            bool bold = false) const;

    void paint(QPainter& painter, const Text& text) const;

private:
    [[nodiscard]] Text wrapped(const QString& words, double room, bool bold) const;
    [[nodiscard]] QStringList unbreakableParts(const QString& paragraph, double room, bool bold) const;

    QFont m_font;
    QFont m_boldFont;
    QFontMetricsF m_plain;
    QFontMetricsF m_bold;
    QColor m_ink;
    mutable QHash<std::pair<QString, bool>, double> m_widths; ///< A layout tries the same words many times.
    mutable QHash<std::pair<QString, bool>, Text> m_unwrapped;
};

struct Stroke {
    QPolygonF points;
    QColor color;
    double width = 0.8;
};

/// What a legend says of all that bears one name.
struct LegendEntry {
    enum class Symbol { Line, Block, Dot };

    QString name;
    QColor color;
    Symbol symbol = Symbol::Block;
    qsizetype pattern = 0; ///< Its dashes or the shape of its dots, which survive greyscale.
    bool hidden = false;
    QRectF box{}; ///< Symbol and name, once they are laid out.
};

/// All of a figure but its data, in place and ready to paint.
struct Sketch {
    QList<Text> texts{};
    QList<Stroke> strokes{};
    QList<LegendEntry> legend{};
    bool fits = true; ///< Otherwise labels collide or are missing, and another layout must be found.

    /// Adds the text unless it is empty, and returns its box.
    QRectF add(const Text& text);
    void add(Sketch other, QPointF offset);
    void translate(QPointF offset);

    /// What its text and legend cover, together with `core`.
    [[nodiscard]] QRectF bounds(QRectF core) const;
};

} // namespace lifebench::charts
