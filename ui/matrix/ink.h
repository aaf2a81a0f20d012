#pragma once

#include <QColor>

namespace lifebench {

/// Black or white, whichever reads better on `ground`.
inline QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 135 ? Qt::black : Qt::white;
}

} // namespace lifebench
