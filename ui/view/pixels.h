#pragma once

#include <cstdint>
#include <span>

/// Draws straight into 32-bit premultiplied pixels, a vector at a time, and by the same formulas as the shaders. Every
/// instruction set gives the same picture. All lengths are in pixels.
namespace lifebench::pixels {

/// The rows from `top` up to `bottom` of a picture. Nothing else is touched, so bands can be drawn side by side.
struct Band {
    std::uint32_t* picture;
    int width;
    int top;
    int bottom;
};

/// A dot, or a stroke that has come this way to its place.
struct Shape {
    float x;
    float y;
    float wayX;
    float wayY;
    float reach; ///< Half its width, and half a pixel in which it fades out.
    std::uint32_t ink;
};

/// A small picture whose pixels are squares of side `cell`. It reaches one of them beyond each edge of the large one.
struct Coarse {
    const std::uint32_t* picture;
    int width;
    float cell;
};

/// Rounds down, so that a trail reaches nothing. QPainter's blending would leave a ghost for ever.
void fade(const Band& band, double share);

/// Smooth discs or squares, each over what is there.
void addDots(const Band& band, std::span<const Shape> dots, bool square);

/// Smooth strokes with round ends, whose opacity rises from `tailOpacity`. Each pixel keeps the more opaque of the
/// stroke and what is there. So the joints of a thread do not show, and threads that cross do not mix to white.
void addThreads(const Band& band, std::span<const Shape> strokes, float tailOpacity);

/// Lays another picture of the same size over it.
void cover(const Band& band, const std::uint32_t* layer);

/// Stretches a small picture smoothly over it.
void spread(const Band& band, const Coarse& layer);

} // namespace lifebench::pixels
