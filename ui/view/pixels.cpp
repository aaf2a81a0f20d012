#include "ui/view/pixels.h"

#include <QVector2D>

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

/// All four channels times `share` / 256, two at a time.
QRgb scaledBy(QRgb color, std::uint32_t share) {
    constexpr QRgb everyOther = 0x00ff00ff;
    return ((color & everyOther) * share >> 8U & everyOther) | ((color >> 8U & everyOther) * share & ~everyOther);
}

std::uint32_t shareOf(float opacity) {
    return static_cast<std::uint32_t>(256 * opacity + 0.25F);
}

QRgb lighterOf(QRgb one, QRgb other) {
    return std::max(one & 0xff000000U, other & 0xff000000U) | std::max(one & 0xff0000U, other & 0xff0000U) |
           std::max(one & 0xff00U, other & 0xff00U) | std::max(one & 0xffU, other & 0xffU);
}

} // namespace

Pixels::Pixels(QImage& image)
    : m_size(image.size()),
      m_pixels(reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)) {}

QRect Pixels::near(const QRectF& box, double reach) const {
    const auto within = [](double place, int length) {
        return static_cast<int>(std::clamp<double>(place + 0.5, 0, length));
    };
    return {QPoint(within(box.left() - reach, m_size.width()), within(box.top() - reach, m_size.height())),
            QPoint(within(box.right() + reach, m_size.width()) - 1, within(box.bottom() + reach, m_size.height()) - 1)};
}

void Pixels::fade(double share) {
    const auto kept = static_cast<std::uint32_t>((1 - share) * 256);
    for (QRgb& pixel : m_pixels) {
        pixel = scaledBy(pixel, kept);
    }
}

void Pixels::dot(QPointF center, double size, QRgb color, bool square) {
    const auto edge = static_cast<float>(size / 2 + 0.5);
    const QRect box = near({center, center}, edge);
    const QRgb ink = qPremultiply(color);
    for (int row = box.top(); row <= box.bottom(); ++row) {
        const auto down = static_cast<float>(row + 0.5 - center.y());
        for (int column = box.left(); column <= box.right(); ++column) {
            const auto across = static_cast<float>(column + 0.5 - center.x());
            const float distance =
                square ? std::max(std::abs(across), std::abs(down)) : std::sqrt(across * across + down * down);
            const QRgb added = scaledBy(ink, shareOf(std::clamp(edge - distance, 0.0F, 1.0F)));
            QRgb& pixel = at(column, row);
            pixel = added + scaledBy(pixel, 256 - (added >> 24U));
        }
    }
}

void Pixels::stamp(QPointF center, double size, QRgb color) {
    const QRect box = near({center, center}, size / 2);
    for (int row = box.top(); row <= box.bottom() && box.width() > 0; ++row) {
        std::fill_n(&at(box.left(), row), box.width(), color);
    }
}

void Pixels::thread(QPointF tail, QPointF head, double width, QRgb color, float tailOpacity) {
    const auto edge = static_cast<float>(width / 2 + 0.5);
    const QRect box = near(QRectF(tail, head).normalized(), edge);
    if (box.isEmpty()) {
        return;
    }
    const QVector2D way(head - tail);
    const QVector2D along = way / std::max(way.lengthSquared(), 1e-6F);
    const QRgb ink = qPremultiply(color);
    // A long, slanting stroke covers little of its box.
    const bool slants = std::abs(way.y()) > edge;
    const double slope = slants ? way.x() / way.y() : 0;
    const double halfRun = slants ? edge * way.length() / std::abs(way.y()) : 0;
    for (int row = box.top(); row <= box.bottom(); ++row) {
        const QPointF middle(tail.x() + slope * (row + 0.5 - tail.y()), row);
        const QRect run = slants ? near({middle, middle}, halfRun) : box;
        for (int column = std::max(run.left(), box.left()); column <= std::min(run.right(), box.right()); ++column) {
            const QVector2D offset(QPointF(column + 0.5, row + 0.5) - tail);
            const float share = std::clamp(QVector2D::dotProduct(offset, along), 0.0F, 1.0F);
            const float cover = std::clamp(edge - std::sqrt((offset - way * share).lengthSquared()), 0.0F, 1.0F);
            QRgb& pixel = at(column, row);
            pixel = lighterOf(pixel, scaledBy(ink, shareOf(cover * (tailOpacity + (1 - tailOpacity) * share))));
        }
    }
}

} // namespace lifebench
