#pragma once

#include "ui/charts/canvas.h"
#include "ui/charts/plot_specs.h"

#include <deque>

namespace lifebench::charts {

/// A figure laid out. Its coordinates are multiplied by `scale` when it is painted.
struct Drawing {
    QList<Plot> plots{};
    Sketch sketch{}; ///< The title, the shared legend and the captions. It fits only if all the plots do.
    double scale = 1;

    [[nodiscard]] Sketch whole() const;
};

/// Lays a figure out, for the screen and for every kind of file, so that no text is cut or covers other text.
class FigureLayout {
public:
    FigureLayout(const Figure& figure, Medium medium, const QFont& font, const QColor& ink);

    /// Tries every grid and form, and then shrinks everything, down to `leastScale`, until one fits.
    [[nodiscard]] Drawing fitted(QSizeF size, double leastScale) const;

    /// The least height within `heights` at which the plots have a good shape, with as little shrinking as may be.
    [[nodiscard]] double heightFor(double width, Range heights) const;

    /// Adds a canvas for each plot that has none. Keeping them makes the next painting faster.
    void paint(QPainter& painter, std::deque<Canvas>& canvases, const Drawing& drawing) const;

private:
    [[nodiscard]] Drawing best(QSizeF size, bool roomy) const;
    [[nodiscard]] Drawing attempt(QSizeF size, qsizetype columns, Form form) const;
    [[nodiscard]] QRectF addSurroundings(Sketch& sketch, QSizeF size, bool numbered) const;
    [[nodiscard]] bool isLargeEnough(const Plot& plot, bool roomy) const;

    Medium m_medium;
    Lettering m_lettering;
    Arrangement m_arrangement;
    QList<PlotSpec> m_specs;
    QString m_title;
    Legend m_legend;
    QStringList m_captions;
    bool m_hasDotLabels;
};

} // namespace lifebench::charts
