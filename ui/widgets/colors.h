#pragma once

#include <QColor>
#include <QList>

#include <algorithm>
#include <cmath>

namespace lifebench {

/// The colour that lies `share` of the way from one to the other.
inline QColor blended(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// How unlike two colours look, from 0 to about 765, by the "redmean" weighting of the channels.
inline double colorDistance(const QColor& one, const QColor& other) {
    const double red = (one.redF() + other.redF()) / 2;
    return std::hypot(std::sqrt(2 + red) * (one.red() - other.red()), 2.0 * (one.green() - other.green()),
                      std::sqrt(3 - red) * (one.blue() - other.blue()));
}

/// The colour that lies `share` of the way along evenly spaced stops.
inline QColor along(const QList<QColor>& stops, float share) {
    const float place = share * static_cast<float>(stops.size() - 1);
    const auto below = std::min(static_cast<qsizetype>(place), stops.size() - 2);
    return blended(stops[below], stops[below + 1], place - static_cast<float>(below));
}

} // namespace lifebench
