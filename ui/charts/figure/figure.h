#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <optional>

class QPainter;
class QRectF;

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

enum class Trace {
    Line,
    Steps, ///< Each value holds until the next point.
    Bars,  ///< From zero. Where series share an x, the later lies on top.
    Dots,
    Area, ///< Its band alone, opaque, over those before it. Its points are only read out.
};

/// Infinite values, and on a logarithmic axis those of zero or less, get a tick of their own beyond the end.
enum class Scale {
    Linear,
    Whole, ///< Linear, with ticks only at whole numbers.
    Log,
};

struct Series {
    QString name; ///< Its entry in the legend, which all of that name share. Empty for none.
    QColor color;
    QList<QPointF> points; ///< By rising x. A y that is not a number leaves a gap.
    QString key{};         ///< Its column in a CSV file.
    QList<double> steps{}; ///< The step of each point, where x is something else.
    QList<Spread> band{};  ///< Shaded round the line.
    Trace trace = Trace::Line;
};

/// A moment on the x axis at which the user changed something.
struct Marker {
    double x;
    QString text;
    QString when{}; ///< "Step 120", whatever the axis counts.
    int number = 0; ///< In the figure's list of changes, if it has one.
};

/// One value of a box plot or a scatter plot, which can be hovered over and clicked.
struct Dot {
    QPointF at;
    qint64 id;
    QString text;
    QString label{}; ///< Written beside a dot of a cloud.
};

/// Stands at x = its place in the list.
struct BoxSummary {
    QColor color;
    Range whiskers;
    Range quartiles;
    double median;
    QList<Dot> dots;
    QString name{}; ///< Its entry in the legend, where its category does not say what its colour means.
};

/// Dots of a scatter plot that share a look. Size tells clouds apart where colour is lost.
struct Cloud {
    QColor color;
    double radius;
    QList<Dot> dots{};
    QString name{}; ///< Its entry in the legend.
};

/// One cell of a heat map.
struct Patch {
    QPoint at;
    double value;
    QString text;
};

struct MeanRank {
    QString name;
    QColor color;
    double rank; ///< 1 is best.
};

/// A critical-difference diagram.
struct RankDiagram {
    QList<MeanRank> ranks{};
    QList<Range> ties{}; ///< Each joins the ranks within it, which cannot be told apart.
    std::optional<double> criticalDifference{};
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
    QString yTitle{};      ///< The quantity, without its unit, where the title names a panel instead.
    QString caption{};     ///< Explains bands, boxes or bars. Charts that have the same one share it.
    Scale xScale = Scale::Linear;
    Scale yScale = Scale::Linear; ///< In a heat map, that of the colours.
    RankDiagram ranking{};        ///< If it has ranks, it takes the place of all other data.
    bool namesLines = false;      ///< Where no legend is drawn, each line has its name at its end.
};

enum class Arrangement {
    Separate, ///< Unrelated charts, each with its own legend.
    Panels,   ///< Side by side, wrapping into rows, with one legend.
    Stacked,  ///< One above the other on one x axis, with one legend.
};

/// A picture that a worksheet shows beside its charts.
struct Exhibit {
    QString title;
    double aspect; ///< Its width over its height.
    /// Fills a box of that shape, on white, with any text in the painter's font or a smaller one.
    std::function<void(QPainter& painter, const QRectF& box)> paint;
};

/// What is charted, with no word on how it is drawn.
struct Figure {
    QString title;
    QList<Chart> charts;
    std::function<QByteArray()> csv{}; ///< Its numbers, where they are not just series over steps.
    Arrangement arrangement = Arrangement::Separate;
    bool sharesY = false; ///< Whether all charts have one range of values.
    QStringList hidden{}; ///< The series, clouds, boxes, ranks and categories of these names are left out.
    bool showsCaption = true;
    bool labelsChanges = false; ///< Whether the markers are numbered, and listed below the charts.
    QList<Exhibit> exhibits{};
};

/// The chart without the series, clouds, boxes, ranks and categories of these names.
Chart without(Chart chart, const QStringList& hidden);

/// Colours for a light or a dark ground, the most distinct to colour-blind viewers first.
QColor seriesColor(std::size_t index);

} // namespace lifebench
