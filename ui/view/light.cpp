#include "ui/view/light.h"

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

/// The haze has cells this many times as wide as the halo's.
constexpr int hazeStride = 4;
/// In the halo's cells: as far as the haze carries.
constexpr int margin = 4 * hazeStride;

/// Red, green and blue light on a grid.
class Field {
public:
    Field(int columns, int rows)
        : m_columns(columns), m_rows(rows),
          m_cells(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    [[nodiscard]] QVector4D& at(int column, int row) { return m_cells[placeOf(column, row)]; }

    /// Shares light among the four cells around a place, so that it moves without flicker. Cell centres are whole.
    void shed(QPointF place, const QVector4D& light) {
        if (place.x() >= 0 && place.y() >= 0 && place.x() < m_columns - 1 && place.y() < m_rows - 1) {
            around(place, [&](QVector4D& cell, float share) { cell += light * share; });
        }
    }

    [[nodiscard]] QVector4D sample(QPointF place) {
        QVector4D sum;
        around({std::clamp(place.x(), 0.0, m_columns - 1.001), std::clamp(place.y(), 0.0, m_rows - 1.001)},
               [&](const QVector4D& cell, float share) { sum += cell * share; });
        return sum;
    }

    /// A binomial blur of one cell's deviation. Rows run into each other, but only within the margin.
    void blur() {
        std::vector<QVector4D> source(m_cells.size());
        for (const std::size_t step : {std::size_t{1}, static_cast<std::size_t>(m_columns)}) {
            source.swap(m_cells);
            for (std::size_t cell = 2 * step; cell + 2 * step < source.size(); ++cell) {
                m_cells[cell] = (source[cell - 2 * step] + source[cell + 2 * step]) * 0.0625F +
                                (source[cell - step] + source[cell + step]) * 0.25F + source[cell] * 0.375F;
            }
        }
    }

private:
    [[nodiscard]] std::size_t placeOf(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(m_columns) + static_cast<std::size_t>(column);
    }

    void around(QPointF place, const auto& visit) {
        const auto column = static_cast<int>(place.x());
        const auto row = static_cast<int>(place.y());
        const auto right = static_cast<float>(place.x() - column);
        const auto below = static_cast<float>(place.y() - row);
        visit(at(column, row), (1 - right) * (1 - below));
        visit(at(column + 1, row), right * (1 - below));
        visit(at(column, row + 1), (1 - right) * below);
        visit(at(column + 1, row + 1), right * below);
    }

    int m_columns;
    int m_rows;
    std::vector<QVector4D> m_cells;
};

/// However much light there is, it keeps its hue and stays short of hiding the marks.
QRgb exposed(const QVector4D& light) {
    constexpr float brightest = 215;
    const float most = std::max({light.x(), light.y(), light.z()});
    const float gain = brightest / (1 + most);
    const auto level = [gain](float value) { return static_cast<int>(value * gain); };
    return qRgba(level(light.x()), level(light.y()), level(light.z()), level(most));
}

} // namespace

Light lightOf(const Stage& stage, const Sheet& sheet) {
    const std::span<const Mark> marks = stage.scene.living();
    if (stage.scene.look.glow <= 0 || marks.empty()) {
        return {};
    }
    constexpr double smallestCell = 4;
    constexpr double haloGain = 2.2;
    constexpr float hazeGain = 0.9F / (hazeStride * hazeStride);
    const double usualSize = std::min<double>(marks.front().size * stage.scale, Lens::largestMark);
    const double cell = std::max(smallestCell, 1.3 * usualSize);
    const double pixels = cell * sheet.ratio;
    const int columns = static_cast<int>(std::ceil(sheet.size.width() / pixels)) + 2 * margin;
    const int rows = static_cast<int>(std::ceil(sheet.size.height() / pixels)) + 2 * margin;

    // In a great crowd a sample gives the same light.
    constexpr std::size_t mostLamps = 50'000;
    const std::size_t stride = marks.size() / mostLamps + 1;
    // Marks are drawn at a least size, but a small picture must not be brighter for that.
    const double shrunk = std::min(1.0, usualSize / Lens::smallestMark);
    const double strength =
        stage.scene.look.glow * shrunk * shrunk * haloGain * static_cast<double>(stride) / (255.0 * 255 * cell * cell);
    const auto inHaze = [](QPointF place) { return (place + QPointF(0.5, 0.5)) / hazeStride - QPointF(0.5, 0.5); };
    Field halo(columns, rows);
    Field haze(columns / hazeStride + 1, rows / hazeStride + 1);
    for (std::size_t index = 0; index < marks.size(); index += stride) {
        const Lens::Projected lamp = stage.project(marks[index]);
        const QVector4D light = QVector4D(static_cast<float>(qRed(lamp.color)), static_cast<float>(qGreen(lamp.color)),
                                          static_cast<float>(qBlue(lamp.color)), 0) *
                                static_cast<float>(strength * qAlpha(lamp.color) * lamp.size * lamp.size);
        for (const QPointF& copy : sheet.copies) {
            const QPointF place = (lamp.at * sheet.ratio + copy) / pixels + QPointF(margin - 0.5, margin - 0.5);
            halo.shed(place, light);
            haze.shed(inHaze(place), light * hazeGain);
        }
    }
    halo.blur();
    haze.blur();

    // One cell of the margin is enough for smooth stretching.
    QImage image(columns - 2 * margin + 2, rows - 2 * margin + 2, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        const std::span line(reinterpret_cast<QRgb*>(image.scanLine(row)), static_cast<std::size_t>(image.width()));
        for (QPoint at(margin - 1, row + margin - 1); QRgb & pixel : line) {
            pixel = exposed(halo.at(at.x(), at.y()) + haze.sample(inHaze(at)));
            ++at.rx();
        }
    }
    return {image, {QPointF(-pixels, -pixels), QSizeF(image.size()) * pixels}};
}

} // namespace lifebench
