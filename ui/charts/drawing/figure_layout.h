#pragma once

#include "ui/charts/drawing/canvas.h"
#include "ui/charts/drawing/plot_specs.h"

#include <deque>

namespace lifebench::charts {

/// A figure laid out. Its coordinates are multiplied by `scale` when it is painted.
struct Drawing {
    QList<Plot> plots{};
    Sketch sketch{};          ///< The title, the shared legend and the captions. It fits only if all the plots do.
    QList<QRectF> exhibits{}; ///< The place of each of the figure's.
    double scale = 1;

    [[nodiscard]] Sketch whole() const;
};

/// Lays a figure out, for the screen and for every kind of file, so that no text is cut or covers other text.
class FigureLayout {
public:
    FigureLayout(const Figure& figure, Medium medium, const QFont& font, const QColor& ink);

    /// Tries every grid and form, and then shrinks everything, down to `leastScale`, until one fits.
    /// If none does, the drawing has no plots.
    [[nodiscard]] Drawing fitted(QSizeF size, double leastScale) const;

    /// The least height within `heights` at which the plots have a good shape, with as little shrinking as may be.
    [[nodiscard]] double heightFor(double width, Range heights) const;

    /// Leaves out what the painter's clipping hides. Keeping the canvases makes the next painting faster.
    void paint(QPainter& painter, std::deque<Canvas>& canvases, const Drawing& drawing) const;

private:
    /// The title, the shared legend and the captions, and the room that they leave for the plots.
    struct Frame {
        Sketch sketch;
        QRectF room;
        QList<QRectF> exhibits{};
    };

    /// Empty if none fits. If the plots must be `roomy`, the first that fits is taken.
    [[nodiscard]] std::optional<Drawing> best(QSizeF size, bool roomy) const;
    [[nodiscard]] std::optional<Drawing> attempt(const Frame& frame, qsizetype columns, Form form, bool roomy) const;
    [[nodiscard]] Frame frameFor(QSizeF size, bool numbered) const;
    /// Takes a column on the right of the room.
    void addExhibits(Frame& frame) const;
    [[nodiscard]] QList<qsizetype> columnChoices(QSizeF room) const;
    /// Unrelated charts of one run are best compared in one column.
    [[nodiscard]] bool prefersOneColumn() const {
        return m_arrangement == Arrangement::Separate && m_medium == Medium::Print;
    }
    [[nodiscard]] QSizeF leastArea(bool roomy) const;
    [[nodiscard]] bool isLargeEnough(const Plot& plot, bool roomy) const;

    Medium m_medium;
    Lettering m_lettering;
    Arrangement m_arrangement;
    QList<PlotSpec> m_specs;
    QString m_title;
    Legend m_legend;
    QStringList m_captions;
    QStringList m_changes;
    QList<Exhibit> m_exhibits;
    bool m_hasDotLabels;
};

} // namespace lifebench::charts
