#include "ui/view/bands.h"

#include "core/support/parallel.h"

#include <algorithm>

namespace lifebench {
namespace {

constexpr int bandHeight = 64;

} // namespace

Bands::Bands(const Sheet& sheet, std::size_t expected)
    : m_sheet(sheet), m_expected(expected), m_shapes(static_cast<std::size_t>(sheet.size.height() / bandHeight + 1)) {
    for (std::vector<pixels::Shape>& shapes : m_shapes) {
        shapes.reserve(expected * 3 / 2 / m_shapes.size());
    }
}

void Bands::add(const Lens::Projected& mark, QPointF way) {
    if (qAlpha(mark.color) == 0) {
        return;
    }
    const QPointF head = mark.at * m_sheet.ratio;
    const QPointF stroke = way * m_sheet.ratio;
    const double reach = mark.size * m_sheet.ratio / 2 + 0.5;
    const double left = head.x() - std::max(stroke.x(), 0.0) - reach;
    const double right = head.x() - std::min(stroke.x(), 0.0) + reach;
    const double top = head.y() - std::max(stroke.y(), 0.0) - reach;
    const double bottom = head.y() - std::min(stroke.y(), 0.0) + reach;
    const double width = m_sheet.size.width();
    const double height = m_sheet.size.height();
    const QRgb ink = qAlpha(mark.color) == 255 ? mark.color : qPremultiply(mark.color);
    for (const QPointF& copy : m_sheet.copies) {
        const double upper = top + copy.y();
        const double lower = bottom + copy.y();
        if (const bool shows = right + copy.x() > 0 && left + copy.x() < width && lower > 0 && upper < height; !shows) {
            continue;
        }
        const int last = static_cast<int>(std::min(lower, height)) / bandHeight;
        for (int band = static_cast<int>(std::max(upper, 0.0)) / bandHeight; band <= last; ++band) {
            m_shapes[static_cast<std::size_t>(band)].emplace_back() = {static_cast<float>(head.x() + copy.x()),
                                                                       static_cast<float>(head.y() + copy.y()),
                                                                       static_cast<float>(stroke.x()),
                                                                       static_cast<float>(stroke.y()),
                                                                       static_cast<float>(reach),
                                                                       ink};
        }
        if (left + copy.x() >= 0 && right + copy.x() <= width && upper >= 0 && lower <= height) {
            return; // A sheet is no more than one turn, so every other copy misses it.
        }
    }
}

void Bands::draw(QImage& image, const Draw& draw) const {
    // Waking other threads is worth it only for several milliseconds of work.
    constexpr std::size_t manyShapes = 60'000;
    constexpr qsizetype manyBytes = 16'000'000;
    const bool shares = m_expected > manyShapes || image.sizeInBytes() > manyBytes;
    auto* picture = reinterpret_cast<QRgb*>(image.bits());
    parallelFor(m_shapes.size(), shares ? 1 : m_shapes.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t band = begin; band < end; ++band) {
            const int top = static_cast<int>(band) * bandHeight;
            draw({picture, image.width(), top, std::min(top + bandHeight, image.height())}, m_shapes[band]);
        }
    });
}

} // namespace lifebench
