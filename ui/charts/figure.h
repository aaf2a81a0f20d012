#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <optional>

namespace lifebench {

struct Range {
    double low = 0;
    double high = 1;

    [[nodiscard]] double span() const { return high - low; }
    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
    bool operator==(const Range&) const = default;
};

struct Spread {
    double x;
    Range y;
};

struct Series {
    QString name;
    QColor color;
    QList<QPointF> points; ///< By rising x.
    QString key{};         ///< Its column in a CSV file.
    QList<double> steps{}; ///< The step of each point, where x is something else.
    QList<Spread> band{};  ///< Shaded round the line.
};

/// A moment on the x axis at which the user changed something.
struct Marker {
    double x;
    QString text;
};

/// One value of a box plot or a scatter plot, which can be hovered over and clicked.
struct Dot {
    QPointF at;
    qint64 id;
    QString text;
};

/// Stands at x = its place in the list.
struct BoxSummary {
    QColor color;
    Range whiskers;
    Range quartiles;
    double median;
    QList<Dot> dots;
};

/// Dots of a scatter plot that share a look. Size tells clouds apart where colour is lost.
struct Cloud {
    QColor color;
    double radius;
    QList<Dot> dots{};
};

/// One cell of a heat map.
struct Patch {
    QPoint at;
    double value;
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
    QStringList xCategories{}; ///< If there are any, they stand at 0, 1, 2, ... in place of numbers.
    QStringList yCategories{};
    QString yCategoryTitle{};
    QList<BoxSummary> boxes{};
    QList<Patch> patches{};
    QList<Cloud> clouds{}; ///< Later ones lie on top.
};

/// What is charted, with no word on how it is drawn.
struct Figure {
    QString title;
    QList<Chart> charts;
    std::function<QByteArray()> csv{}; ///< Its numbers, where they are not just series over steps.
};

/// Colours that colour-blind viewers can tell apart, on a light or a dark ground.
QColor seriesColor(std::size_t index);

} // namespace lifebench
