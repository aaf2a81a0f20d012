#include "ui/charts/drawing/heat_map.h"

#include "ui/widgets/colors.h"

#include <QPainter>

namespace lifebench::charts {
namespace {

/// From pale yellow to dark blue. Lightness falls all the way, so it survives greyscale and colour blindness.
QColor heatColor(double share) {
    const auto t = static_cast<float>(2 * std::clamp(share, 0.0, 1.0));
    return t < 1 ? blended(0xffffd9, 0x41b6c4, t) : blended(0x41b6c4, 0x0c2c84, t - 1);
}

/// Of length 1.
Axis heatAxis(const Plot& plot) {
    return {plot.spec.chart.yScale, plot.spec.heat};
}

/// As many as tell the values apart, which three would not for 1.001 and 1.002.
int heatDigits(Range range) {
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    return std::clamp(2 + static_cast<int>(std::log10(size / range.span())), 3, 6);
}

} // namespace

QRectF cellOf(const Plot& plot, const Patch& patch) {
    return {plot.placeOf(patch.at + QPointF(-0.5, 0.5)), plot.placeOf(patch.at + QPointF(0.5, -0.5))};
}

Legend addHeatNumbers(Plot& plot, const Lettering& lettering) {
    const Axis heat = heatAxis(plot);
    const int digits = heatDigits(heat.range);
    QList<Text> numbers;
    for (const Patch& patch : std::as_const(plot.spec.chart.patches)) {
        if (std::isnan(patch.value)) {
            continue;
        }
        const QRectF cell = cellOf(plot, patch);
        Text number = lettering.text(numberText(patch.value, digits)).at(cell.center(), Qt::AlignCenter);
        number.color = heat.distanceOf(patch.value) > 0.65 ? Qt::white : Qt::black;
        if (!cell.adjusted(1, 0, -1, 0).contains(number.box)) {
            Legend key;
            for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
                key << LegendEntry{numberText(heat.valueAt(share), digits), heatColor(share)};
            }
            return key;
        }
        numbers << number;
    }
    plot.sketch.texts << numbers;
    return {};
}

void paintPatches(QPainter& painter, const Plot& plot) {
    const Axis heat = heatAxis(plot);
    for (const Patch& patch : plot.spec.chart.patches) {
        if (!std::isnan(patch.value)) {
            painter.fillRect(cellOf(plot, patch), heatColor(heat.distanceOf(patch.value)));
        }
    }
}

} // namespace lifebench::charts
