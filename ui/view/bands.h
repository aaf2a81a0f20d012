#pragma once

#include "ui/view/pixels.h"
#include "ui/view/scene.h"

#include <functional>

namespace lifebench {

/// Sorts shapes into the bands of a sheet that they touch. A band stays in the processor's cache while it is drawn,
/// and can have a thread to itself.
class Bands {
public:
    using Draw = std::function<void(const pixels::Band& band, std::span<const pixels::Shape> shapes)>;

    /// There will be about `expected` shapes.
    Bands(const Sheet& sheet, std::size_t expected);

    /// Adds a mark in each of the sheet's copies. It is a stroke if it has come some way, which is in the widget.
    void add(const Lens::Projected& mark, QPointF way = {});

    /// Calls `draw` for each band of an image of the sheet's size, with its shapes in the order of their adding.
    void draw(QImage& image, const Draw& draw) const;

private:
    const Sheet& m_sheet;
    std::size_t m_expected;
    std::vector<std::vector<pixels::Shape>> m_shapes;
};

} // namespace lifebench
