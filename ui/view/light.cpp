#include "ui/view/light.h"

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

/// The haze has cells this many times as wide as the halo's.
constexpr int hazeStride = 4;
/// In the halo's cells: as far as the haze carries.
constexpr int margin = 4 * hazeStride;

float strongestOf(const QVector4D& light) {
    return std::max({light.x(), light.y(), light.z()});
}

/// How much light a sheet holds.
struct Ambience {
    float mean;
    float typical; ///< That in which a mark stands: a geometric mean in which each cell counts by its own light.
};

/// Red, green and blue light on a grid.
class Field {
public:
    Field(int columns, int rows)
        : m_columns(columns), m_rows(rows),
          m_cells(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    [[nodiscard]] QVector4D& at(int column, int row) { return m_cells[placeOf(column, row)]; }

    /// Shares light among the four cells around a place, so that it moves without flicker. Cell centres are whole.
    void shed(QPointF place, const QVector4D& light) {
        if (place.x() >= 0 && place.y() >= 0 && place.x() < m_columns - 2 && place.y() < m_rows - 2) {
            around(static_cast<float>(place.x()), static_cast<float>(place.y()),
                   [&](QVector4D& cell, float share) { cell += light * share; });
        }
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

    /// Adds a wider and fainter copy of its light, which is blurred on a coarser grid.
    void addHaze() {
        constexpr float gain = 0.9F / (hazeStride * hazeStride);
        Field haze(m_columns / hazeStride + 1, m_rows / hazeStride + 1);
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                haze.at(column / hazeStride, row / hazeStride) += at(column, row) * gain;
            }
        }
        haze.blur();
        const auto inHaze = [](int place) { return (static_cast<float>(place) + 0.5F) / hazeStride - 0.5F; };
        for (int row = margin - 1; row <= m_rows - margin; ++row) {
            for (int column = margin - 1; column <= m_columns - margin; ++column) {
                QVector4D sum;
                haze.around(inHaze(column), inHaze(row),
                            [&](const QVector4D& cell, float share) { sum += cell * share; });
                at(column, row) += sum;
            }
        }
    }

    [[nodiscard]] Ambience ambience() {
        constexpr int stride = 2; // The blur has made neighbours alike.
        constexpr float unseen = 1e-3F;
        double cells = 0;
        double sum = unseen;
        double logarithms = 0;
        for (int row = margin; row < m_rows - margin; row += stride) {
            for (int column = margin; column < m_columns - margin; column += stride) {
                ++cells;
                if (const float light = strongestOf(at(column, row)); light > unseen) {
                    sum += light;
                    logarithms += light * std::log(light);
                }
            }
        }
        return {static_cast<float>(sum / std::max(cells, 1.0)), static_cast<float>(std::exp(logarithms / sum))};
    }

private:
    [[nodiscard]] std::size_t placeOf(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(m_columns) + static_cast<std::size_t>(column);
    }

    template <typename Visit> void around(float x, float y, const Visit& visit) {
        const auto column = static_cast<int>(x);
        const auto row = static_cast<int>(y);
        const float right = x - static_cast<float>(column);
        const float below = y - static_cast<float>(row);
        visit(at(column, row), (1 - right) * (1 - below));
        visit(at(column + 1, row), right * (1 - below));
        visit(at(column, row + 1), (1 - right) * below);
        visit(at(column + 1, row + 1), right * below);
    }

    int m_columns;
    int m_rows;
    std::vector<QVector4D> m_cells;
};

/// Turns light of any strength into a veil of its own hue, which never hides the marks.
///
/// Where marks cover everything, only light can tell the denser places. So the veil grows as opaque as the light asks,
/// but only as bright as that light is beside the typical one, as an eye adapts.
class Exposure {
public:
    Exposure(double glow, const Ambience& ambience)
        : m_gain(gain * static_cast<float>(glow)), m_adapted(m_gain / std::hypot(1.0F, ambience.typical / crowded)),
          m_fog(fogShare * ambience.mean * ambience.mean / (1 + ambience.mean)) {}

    [[nodiscard]] QRgb operator()(const QVector4D& light) const {
        const float strongest = strongestOf(light);
        if (strongest < 1e-4F) {
            return 0;
        }
        // Light that is everywhere shows nothing, and would turn the gaps of a crowd grey.
        const float clear = strongest * strongest / (strongest + m_fog);
        const float opacity = m_gain * clear / (1 + m_gain * clear);
        const float brightness = m_adapted * clear / (1 + m_adapted * clear);
        const float scale = brightness / strongest;
        // The very brightest pales a little, which tells a core from its rim when the hue has no more to give.
        const float hot = std::max(0.0F, 2 * brightness - 1);
        const float paleness = palest * hot * hot;
        const auto level = [](float share) { return static_cast<int>(255 * mostOpaque * share + 0.5F); };
        const int alpha = level(opacity);
        const auto channel = [&](float value) {
            return std::min(alpha, level(scale * (value + paleness * (strongest - value))));
        };
        return qRgba(channel(light.x()), channel(light.y()), channel(light.z()), alpha);
    }

private:
    static constexpr float mostOpaque = 0.55F;
    static constexpr float gain = 2.6F;
    static constexpr float crowded = 3; ///< The light of marks that just cover the ground, from which on it adapts.
    static constexpr float fogShare = 3;
    static constexpr float palest = 0.35F;

    float m_gain;
    float m_adapted;
    float m_fog;
};

} // namespace

Light lightOf(const Stage& stage, const Sheet& sheet) {
    const std::span<const Mark> marks = stage.scene.living();
    if (stage.scene.look.glow <= 0 || marks.empty()) {
        return {};
    }
    constexpr double smallestCell = 4;
    constexpr double haloGain = 2.2;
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
    const double strength = shrunk * shrunk * haloGain * static_cast<double>(stride) / (255.0 * 255 * cell * cell);
    std::vector<QPointF> copies;
    for (const QPointF& copy : sheet.copies) {
        copies.push_back(copy / pixels + QPointF(margin - 0.5, margin - 0.5));
    }
    Field field(columns, rows);
    for (std::size_t index = 0; index < marks.size(); index += stride) {
        const Lens::Projected lamp = stage.project(marks[index]);
        const QVector4D light = QVector4D(static_cast<float>(qRed(lamp.color)), static_cast<float>(qGreen(lamp.color)),
                                          static_cast<float>(qBlue(lamp.color)), 0) *
                                static_cast<float>(strength * qAlpha(lamp.color) * lamp.size * lamp.size);
        const QPointF place = lamp.at / cell;
        for (const QPointF& copy : copies) {
            field.shed(place + copy, light);
        }
    }
    field.blur();
    field.addHaze();

    const Exposure exposed(stage.scene.look.glow, field.ambience());
    // One cell of the margin is enough for smooth stretching.
    QImage image(columns - 2 * margin + 2, rows - 2 * margin + 2, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        const std::span line(reinterpret_cast<QRgb*>(image.scanLine(row)), static_cast<std::size_t>(image.width()));
        for (int column = margin - 1; QRgb & pixel : line) {
            pixel = exposed(field.at(column++, row + margin - 1));
        }
    }
    return {image, pixels};
}

} // namespace lifebench
