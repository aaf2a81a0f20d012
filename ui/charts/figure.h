#pragma once

#include <QColor>
#include <QList>
#include <QPointF>

#include <optional>

namespace lifebench {

struct Range {
    double low = 0;
    double high = 1;

    [[nodiscard]] double span() const { return high - low; }
    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
    bool operator==(const Range&) const = default;
};

struct Series {
    QString name;
    QColor color;
    QList<QPointF> points; ///< By rising x.
    QString key{};         ///< Its column in a CSV file.
};

/// A moment on the x axis at which the user changed something.
struct Marker {
    double x;
    QString text;
};

/// One pair of axes. Quantities in different units get a chart each, so that no scale flattens another.
struct Chart {
    QString key;
    QString title;
    QString unit;
    QString xTitle;
    QList<Series> series;
    QList<Marker> markers{};
    std::optional<Range> xRange{}; ///< Unset ranges fit the data.
    std::optional<Range> yRange{};
};

/// What is charted, with no word on how it is drawn.
struct Figure {
    QString title;
    QList<Chart> charts;
};

/// Colours that colour-blind viewers can tell apart, on a light or a dark ground.
QColor seriesColor(std::size_t index);

} // namespace lifebench
