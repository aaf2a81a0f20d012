#pragma once

#include "ui/charts/figure/figure.h"

#include <QSizeF>

namespace lifebench {

struct PageSetup {
    static constexpr Range sideMillimetres{40, 600};

    QSizeF millimetres{160, 0}; ///< With a height of 0, the page is as tall as its figure needs.
    double fontPoints = 9;
    int dotsPerInch = 300; ///< For PNG.
};

/// The bytes of a file of this type: `svg`, `pdf`, `png` or `csv`. Throws InputError for another.
QByteArray figureFile(const Figure& figure, const PageSetup& setup, const QString& suffix);

} // namespace lifebench
