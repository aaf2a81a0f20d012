#pragma once

#include "ui/widgets/colors.h"
#include <QColor>
#include <cmath>

namespace lifebench {

/// Black or white, whichever reads better on `ground`.
inline QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 135 ? Qt::black : Qt::white;
}

/// Teal against brown stays distinct in every kind of colour blindness, and neither is a species' colour.
inline QColor cellColor(double strength, const QColor& neutral) {
    const QColor full(strength > 0 ? 0x0b7f86 : 0xb0560f);
    const auto share = static_cast<float>(std::pow(std::abs(strength), 0.8));
    return blended(neutral, full, share);
}

} // namespace lifebench
