#include "ui/view/pixels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/support/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ui/view/pixels.cpp"
#include <hwy/foreach_target.h>
// The per-target header must follow.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebench::pixels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Most shapes are a few pixels wide, so more lanes would be idle.
constexpr std::size_t mostLanes = 8;
using Words = hn::CappedTag<std::uint32_t, mostLanes>;
using Floats = hn::RebindToFloat<Words>;
using Integers = hn::RebindToSigned<Words>;
using Colors = hn::Vec<Words>;
using Shares = hn::Vec<Words>; ///< Out of 256.
using Vector = hn::Vec<Floats>;

constexpr std::uint32_t everyOther = 0x00ff00ff;
constexpr std::uint32_t halves = 0x00800080;

HWY_INLINE int lanes() {
    return static_cast<int>(hn::Lanes(Words()));
}

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Colors word(std::uint32_t value) {
    return hn::Set(Words(), value);
}

HWY_INLINE Vector withinUnit(Vector value) {
    return hn::Min(hn::Max(value, all(0)), all(1));
}

/// The centres of the pixels from this column on, as seen from `origin`.
HWY_INLINE Vector centersFrom(int column, float origin) {
    return hn::Sub(hn::Add(hn::Iota(Floats(), 0.5F), all(static_cast<float>(column))), all(origin));
}

HWY_INLINE Shares sharesOf(Vector opacity) {
    const Vector scaled = hn::Add(hn::Mul(opacity, all(256)), all(0.25F));
    return hn::BitCast(Words(), hn::ConvertTo(Integers(), scaled));
}

// Channels are multiplied two at a time, each in 16 bits.
HWY_INLINE Colors redAndBlue(Colors colors, Shares shares) {
    return hn::Mul(hn::And(colors, word(everyOther)), shares);
}

HWY_INLINE Colors alphaAndGreen(Colors colors, Shares shares) {
    return redAndBlue(hn::ShiftRight<8>(colors), shares);
}

HWY_INLINE Colors joined(Colors redBlue, Colors alphaGreen) {
    return hn::Or(hn::And(hn::ShiftRight<8>(redBlue), word(everyOther)), hn::And(alphaGreen, word(~everyOther)));
}

HWY_INLINE Colors scaledBy(Colors colors, Shares shares) {
    return joined(redAndBlue(colors, shares), alphaAndGreen(colors, shares));
}

HWY_INLINE Colors between(Colors from, Colors to, Shares shares) {
    const Shares rest = hn::Sub(word(256), shares);
    const Colors half = word(halves);
    return joined(hn::Add(hn::Add(redAndBlue(from, rest), redAndBlue(to, shares)), half),
                  hn::Add(hn::Add(alphaAndGreen(from, rest), alphaAndGreen(to, shares)), half));
}

/// Readies products for `joined`, so that they come out divided by 255 and rounded.
HWY_INLINE Colors by255(Colors products) {
    const Colors rounded = hn::Add(products, word(halves));
    return hn::Add(rounded, hn::And(hn::ShiftRight<8>(rounded), word(everyOther)));
}

/// It rounds as a graphics card does, or the faintest light would darken the ground.
HWY_INLINE Colors over(Colors above, Colors below) {
    const Shares rest = hn::Sub(word(255), hn::ShiftRight<24>(above));
    return hn::Add(above, joined(by255(redAndBlue(below, rest)), by255(alphaAndGreen(below, rest))));
}

/// The pixels of one row. A vector may reach beyond its end.
template <typename Pixel> class Row {
public:
    HWY_INLINE Row(Pixel* picture, int width, int row)
        : m_pixels(picture + static_cast<std::ptrdiff_t>(row) * width), m_width(width) {}

    [[nodiscard]] HWY_INLINE Colors load(int column) const {
        if (HWY_LIKELY(column + lanes() <= m_width)) {
            return hn::LoadU(Words(), m_pixels + column);
        }
        std::array<std::uint32_t, mostLanes> rest{};
        std::copy(m_pixels + column, m_pixels + m_width, rest.data());
        return hn::LoadU(Words(), rest.data());
    }

    HWY_INLINE void store(int column, Colors colors) const {
        if (HWY_LIKELY(column + lanes() <= m_width)) {
            hn::StoreU(colors, Words(), m_pixels + column);
            return;
        }
        std::array<std::uint32_t, mostLanes> rest{};
        hn::StoreU(colors, Words(), rest.data());
        std::copy_n(rest.data(), m_width - column, m_pixels + column);
    }

private:
    Pixel* m_pixels;
    int m_width;
};

struct Range {
    int begin;
    int end;
};

/// The pixels of `limits` whose centres lie from `low` to `high`.
HWY_INLINE Range pixelsIn(float low, float high, Range limits) {
    const auto first = static_cast<float>(limits.begin);
    const auto last = static_cast<float>(limits.end);
    return {static_cast<int>(std::min(std::max(low + 0.5F, first), last)),
            static_cast<int>(std::min(std::max(high + 0.5F, first), last))};
}

void fadeBand(Band band, double share) {
    const Shares kept = word(static_cast<std::uint32_t>((1 - share) * 256));
    for (int y = band.top; y < band.bottom; ++y) {
        const Row row(band.picture, band.width, y);
        for (int x = 0; x < band.width; x += lanes()) {
            row.store(x, scaledBy(row.load(x), kept));
        }
    }
}

void drawDots(Band band, std::span<const Shape> dots, bool square) {
    for (const Shape dot : dots) {
        const Range rows = pixelsIn(dot.y - dot.reach, dot.y + dot.reach, {band.top, band.bottom});
        const Range columns = pixelsIn(dot.x - dot.reach, dot.x + dot.reach, {0, band.width});
        for (int x = columns.begin; x < columns.end; x += lanes()) {
            const Vector across = hn::Abs(centersFrom(x, dot.x));
            for (int y = rows.begin; y < rows.end; ++y) {
                const Vector down = all(std::abs(static_cast<float>(y) + 0.5F - dot.y));
                const Vector distance =
                    square ? hn::Max(across, down) : hn::Sqrt(hn::Add(hn::Mul(across, across), hn::Mul(down, down)));
                const Colors added = scaledBy(word(dot.ink), sharesOf(withinUnit(hn::Sub(all(dot.reach), distance))));
                const Row row(band.picture, band.width, y);
                row.store(x, over(added, row.load(x)));
            }
        }
    }
}

void drawThreads(Band band, std::span<const Shape> strokes, float tailOpacity) {
    for (const Shape stroke : strokes) {
        const float tailX = stroke.x - stroke.wayX;
        const float tailY = stroke.y - stroke.wayY;
        const Range rows = pixelsIn(std::min(tailY, stroke.y) - stroke.reach, std::max(tailY, stroke.y) + stroke.reach,
                                    {band.top, band.bottom});
        const Range columns = pixelsIn(std::min(tailX, stroke.x) - stroke.reach,
                                       std::max(tailX, stroke.x) + stroke.reach, {0, band.width});
        const float squared = std::max(stroke.wayX * stroke.wayX + stroke.wayY * stroke.wayY, 1e-6F);
        const Vector alongX = all(stroke.wayX / squared);
        const Vector alongY = all(stroke.wayY / squared);
        // A long, slanting stroke covers little of its box, so each strip of columns has its own rows.
        const bool slants = columns.end - columns.begin > lanes() && std::abs(stroke.wayX) > 1;
        const float slope = slants ? stroke.wayY / stroke.wayX : 0;
        const float halfStrip = static_cast<float>(lanes() - 1) / 2;
        const float halfRun =
            slants ? stroke.reach * std::sqrt(squared) / std::abs(stroke.wayX) + std::abs(slope) * halfStrip : 0;
        for (int x = columns.begin; x < columns.end; x += lanes()) {
            const float middle = tailY + slope * (static_cast<float>(x) + 0.5F + halfStrip - tailX);
            const Range run = slants ? pixelsIn(middle - halfRun, middle + halfRun, rows) : rows;
            const Vector across = centersFrom(x, tailX);
            for (int y = run.begin; y < run.end; ++y) {
                const Vector down = all(static_cast<float>(y) + 0.5F - tailY);
                const Vector share = withinUnit(hn::Add(hn::Mul(across, alongX), hn::Mul(down, alongY)));
                const Vector asideX = hn::Sub(across, hn::Mul(all(stroke.wayX), share));
                const Vector asideY = hn::Sub(down, hn::Mul(all(stroke.wayY), share));
                const Vector distance = hn::Sqrt(hn::Add(hn::Mul(asideX, asideX), hn::Mul(asideY, asideY)));
                const Vector opacity = hn::Mul(withinUnit(hn::Sub(all(stroke.reach), distance)),
                                               hn::Add(all(tailOpacity), hn::Mul(all(1 - tailOpacity), share)));
                const Row row(band.picture, band.width, y);
                // Opacity is a pixel's highest byte.
                row.store(x, hn::Max(row.load(x), scaledBy(word(stroke.ink), sharesOf(opacity))));
            }
        }
    }
}

void coverBand(Band band, const std::uint32_t* layer) {
    for (int y = band.top; y < band.bottom; ++y) {
        const Row above(layer, band.width, y);
        const Row row(band.picture, band.width, y);
        for (int x = 0; x < band.width; x += lanes()) {
            row.store(x, over(above.load(x), row.load(x)));
        }
    }
}

/// Stretches one row of the small picture to the width of the large one.
void stretchRow(const Coarse& layer, int source, std::vector<std::uint32_t>& stretched) {
    const std::uint32_t* cells = layer.picture + static_cast<std::ptrdiff_t>(source) * layer.width;
    const auto width = static_cast<int>(stretched.size());
    const Row row(stretched.data(), width, 0);
    for (int x = 0; x < width; x += lanes()) {
        const Vector place = hn::Add(hn::Mul(centersFrom(x, 0), all(1 / layer.cell)), all(0.5F));
        const auto left = hn::Min(hn::ConvertTo(Integers(), place), hn::Set(Integers(), layer.width - 2));
        row.store(x, between(hn::GatherIndex(Words(), cells, left), hn::GatherIndex(Words(), cells + 1, left),
                             sharesOf(withinUnit(hn::Sub(place, hn::ConvertTo(Floats(), left))))));
    }
}

void spreadOverBand(Band band, const Coarse& layer) {
    std::vector<std::uint32_t> upper(static_cast<std::size_t>(band.width));
    std::vector<std::uint32_t> lower(upper.size());
    const auto placeOf = [&](int y) { return (static_cast<float>(y) + 0.5F) / layer.cell + 0.5F; };
    auto nextSource = static_cast<int>(placeOf(band.top));
    for (int y = band.top; y < band.bottom; ++y) {
        const float place = placeOf(y);
        const auto source = static_cast<int>(place);
        for (; nextSource <= source + 1; ++nextSource) {
            upper.swap(lower);
            stretchRow(layer, nextSource, lower);
        }
        const Shares down = sharesOf(all(place - static_cast<float>(source)));
        const Row from(upper.data(), band.width, 0);
        const Row to(lower.data(), band.width, 0);
        const Row row(band.picture, band.width, y);
        for (int x = 0; x < band.width; x += lanes()) {
            row.store(x, over(between(from.load(x), to.load(x), down), row.load(x)));
        }
    }
}

} // namespace
} // namespace lifebench::pixels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::pixels {

HWY_EXPORT(fadeBand);
HWY_EXPORT(drawDots);
HWY_EXPORT(drawThreads);
HWY_EXPORT(coverBand);
HWY_EXPORT(spreadOverBand);

void fade(const Band& band, double share) {
    HWY_DYNAMIC_DISPATCH(fadeBand)(band, share);
}

void addDots(const Band& band, std::span<const Shape> dots, bool square) {
    HWY_DYNAMIC_DISPATCH(drawDots)(band, dots, square);
}

void addThreads(const Band& band, std::span<const Shape> strokes, float tailOpacity) {
    HWY_DYNAMIC_DISPATCH(drawThreads)(band, strokes, tailOpacity);
}

void cover(const Band& band, const std::uint32_t* layer) {
    HWY_DYNAMIC_DISPATCH(coverBand)(band, layer);
}

void spread(const Band& band, const Coarse& layer) {
    HWY_DYNAMIC_DISPATCH(spreadOverBand)(band, layer);
}

} // namespace lifebench::pixels
#endif
