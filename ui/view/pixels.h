#pragma once

#include <QImage>

#include <span>

namespace lifebench {

/// Draws small shapes straight into an image of 32-bit premultiplied pixels, many times as fast as QPainter, and by
/// the same formulas as the shaders. All lengths are in pixels.
class Pixels {
public:
    explicit Pixels(QImage& image);

    /// Rounds down, so that a trail reaches nothing. QPainter's blending would leave a ghost for ever.
    void fade(double share);

    /// A smooth disc or square, over what is there.
    void dot(QPointF center, double size, QRgb color, bool square);

    /// An opaque square whose edges fall to the nearest pixel.
    void stamp(QPointF center, double size, QRgb color);

    /// A smooth stroke with round ends, whose opacity rises from `tailOpacity`. Each channel keeps the greater of the
    /// stroke and what is there, so the joints of a thread do not show.
    void thread(QPointF tail, QPointF head, double width, QRgb color, float tailOpacity);

private:
    /// The pixels that lie within `reach` of a box, and in the image.
    [[nodiscard]] QRect near(const QRectF& box, double reach) const;
    [[nodiscard]] QRgb& at(int column, int row) const {
        return m_pixels[static_cast<std::size_t>(row) * static_cast<std::size_t>(m_size.width()) +
                        static_cast<std::size_t>(column)];
    }

    QSize m_size;
    std::span<QRgb> m_pixels;
};

} // namespace lifebench
