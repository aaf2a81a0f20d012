#pragma once

#include "core/support/translatable.h"

#include <cmath>

namespace lifebench {

/// "about 40 s left", for work of which `share` (above 0) is done.
inline QString timeLeft(qint64 elapsedMilliseconds, double share) {
    const double seconds = std::ceil(static_cast<double>(elapsedMilliseconds) / 1000 * (1 - share) / share);
    if (seconds < 120) {
        return Core::tr("about %1 s left").arg(seconds);
    }
    return seconds < 7200 ? Core::tr("about %1 min left").arg(std::round(seconds / 60))
                          : Core::tr("about %1 h left").arg(std::round(seconds / 3600));
}

} // namespace lifebench
