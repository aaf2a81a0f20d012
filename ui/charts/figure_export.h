#pragma once

#include "ui/charts/figure.h"

#include <QImage>

namespace lifebench {

struct PageSetup {
    static constexpr Range sideMillimetres{40, 600};

    QSizeF millimetres{160, 100};
    double fontPoints = 9;
    int dotsPerInch = 300; ///< For PNG.

    /// A page with room for this many charts, one above the other.
    static PageSetup forCharts(qsizetype count);
};

/// The figure laid out for print, on white.
QImage figureImage(const Figure& figure, const PageSetup& page);

/// The bytes of a file of this type: `svg`, `pdf`, `png` or `csv`. Throws InputError for another.
QByteArray figureFile(const Figure& figure, const PageSetup& page, const QString& suffix);

} // namespace lifebench
