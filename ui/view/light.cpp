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
        if (place.x() >= 0 && place.y() >= 0 && place.x() < m_columns - 1 && place.y() < m_rows - 1) {
            const auto column = static_cast<int>(place.x());
            const auto row = static_cast<int>(place.y());
            const QVector4D right = light * static_cast<float>(place.x() - column);
            const QVector4D left = light - right;
            const auto below = static_cast<float>(place.y() - row);
            at(column, row) += left * (1 - below);
            at(column + 1, row) += right * (1 - below);
            at(column, row + 1) += left * below;
            at(column + 1, row + 1) += right * below;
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
        // The cell of the haze before one of these, and the share of the next.
        const auto inHaze = [](int cell) {
            const int halves = 2 * cell + 1 - hazeStride;
            return std::pair(halves / (2 * hazeStride),
                             static_cast<float>(halves % (2 * hazeStride)) / (2 * hazeStride));
        };
        Field line(haze.m_columns, 1);
        for (int row = margin - 1; row <= m_rows - margin; ++row) {
            const auto [upper, below] = inHaze(row);
            for (int column = 0; column < haze.m_columns; ++column) {
                line.at(column, 0) = haze.at(column, upper) * (1 - below) + haze.at(column, upper + 1) * below;
            }
            for (int column = margin - 1; column <= m_columns - margin; ++column) {
                const auto [left, right] = inHaze(column);
                at(column, row) += line.at(left, 0) * (1 - right) + line.at(left + 1, 0) * right;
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
    /// In a crowd, a glow above 1 would only use up the range in which density shows.
    Exposure(float glow, const Ambience& ambience)
        : m_gain(gain * glow), m_adapted(m_gain / std::hypot(1.0F, std::max(glow, 1.0F) * ambience.typical / crowded)),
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
        const auto level = [](float share) { return qRound(255 * mostOpaque * share); };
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
    std::vector<QPointF> copies = sheet.copies;
    for (QPointF& copy : copies) {
        copy = copy / pixels + QPointF(margin - 0.5, margin - 0.5);
    }
    Field field(columns, rows);
    for (std::size_t index = 0; index < marks.size(); index += stride) {
        const Lens::Projected lamp = stage.project(marks[index]);
        const QVector4D light = QVector4D(static_cast<float>(qRed(lamp.color)), static_cast<float>(qGreen(lamp.color)),
                                          static_cast<float>(qBlue(lamp.color)), 0) *
                                static_cast<float>(strength * qAlpha(lamp.color) * lamp.size * lamp.size);
        const QPointF place = lamp.at / cell;
        for (const QPointF& copy : copies) {
            const QPointF at = place + copy;
            field.shed(at, light);
            if (at.x() > 2 * margin && at.x() < columns - 2 * margin - 2 && at.y() > 2 * margin &&
                at.y() < rows - 2 * margin - 2) {
                break; // It is so far from the edges that no other copy reaches the field.
            }
        }
    }
    field.blur();
    field.addHaze();

    const Exposure exposed(static_cast<float>(stage.scene.look.glow), field.ambience());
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
