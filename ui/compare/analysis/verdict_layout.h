#pragma once

#include "ui/charts/drawing/sketch.h"
#include "ui/compare/analysis/verdict_cards.h"

namespace lifebench::lab {

/// A verdict laid out. Its coordinates are multiplied by `scale` when it is painted.
struct VerdictDrawing {
    struct Fill {
        QRectF box;
        QColor color;
    };

    QList<Fill> fills{};
    charts::Sketch sketch{}; ///< It fits unless a table is wider than its place.
    double height = 0;
    double scale = 1;
};

/// Sets the cards in as many columns as `room` allows, and shrinks them a little if all is then in view. If it is too
/// tall even so, it keeps its size and has the cautions first, so that they are seen.
VerdictDrawing verdictDrawing(const ShownVerdict& verdict, QSizeF room, const charts::Lettering& lettering);

} // namespace lifebench::lab
