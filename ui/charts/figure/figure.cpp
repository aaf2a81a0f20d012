#include "ui/charts/figure/figure.h"

#include <array>
#include <cmath>

namespace lifebench {
namespace {

void removeColumn(Chart& chart, int column) {
    chart.xCategories.removeAt(column);
    if (column < chart.boxes.size()) {
        chart.boxes.removeAt(column);
    }
    for (qsizetype later = column; later < chart.boxes.size(); ++later) {
        for (Dot& dot : chart.boxes[later].dots) {
            dot.at.rx() -= 1;
        }
    }
    chart.patches.removeIf([&](const Patch& patch) { return patch.at.x() == column; });
    for (Patch& patch : chart.patches) {
        patch.at.rx() -= patch.at.x() > column ? 1 : 0;
    }
}

void removeRow(Chart& chart, int row) {
    chart.yCategories.removeAt(row);
    chart.patches.removeIf([&](const Patch& patch) { return patch.at.y() == row; });
    for (Patch& patch : chart.patches) {
        patch.at.ry() -= patch.at.y() > row ? 1 : 0;
    }
}

} // namespace

Chart without(Chart chart, const QStringList& hidden) {
    const auto isHidden = [&](const auto& named) { return hidden.contains(named.name); };
    chart.series.removeIf(isHidden);
    chart.clouds.removeIf(isHidden);
    chart.ranking.ranks.removeIf(isHidden);
    for (auto column = static_cast<int>(chart.xCategories.size()) - 1; column >= 0; --column) {
        if (hidden.contains(chart.xCategories[column]) ||
            (column < chart.boxes.size() && isHidden(chart.boxes[column]))) {
            removeColumn(chart, column);
        }
    }
    for (auto row = static_cast<int>(chart.yCategories.size()) - 1; row >= 0; --row) {
        if (hidden.contains(chart.yCategories[row])) {
            removeRow(chart, row);
        }
    }
    return chart;
}

QColor seriesColor(std::size_t index) {
    // After Okabe and Ito, without the yellow that vanishes on white; then nine more, which are less distinct.
    constexpr std::array<QRgb, 16> colors{0x1f83c4, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9,
                                          0x888888, 0x7a5fd0, 0x999933, 0xaa3377, 0x8c613c, 0x6fcdb8,
                                          0xffaa77, 0x992299, 0xb0b0d8, 0x336b22};
    if (index < colors.size()) {
        return {colors.at(index)};
    }
    // Steps of the golden ratio never come back to a hue.
    const auto place = static_cast<double>(index);
    return QColor::fromHslF(static_cast<float>(std::fmod(0.618034 * place, 1.0)), 0.6F,
                            static_cast<float>(0.36 + 0.3 * std::fmod(0.414214 * place, 1.0)))
        .toRgb();
}

} // namespace lifebench
