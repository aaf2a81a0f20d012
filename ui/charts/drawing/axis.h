#pragma once

#include "ui/charts/drawing/sketch.h"
#include "ui/charts/figure/extent.h"

namespace lifebench::charts {

struct Tick {
    double value;
    QString text;

    bool operator==(const Tick&) const = default;
};

/// What an axis must show, whatever its length.
struct AxisSpec {
    QString title;
    Extent extent;
    std::optional<Range> range{};
    QStringList categories{};
    bool endsOnTicks = true;   ///< Otherwise a range that fits the data ends where they do.
    bool writesPowers = false; ///< On a logarithmic scale: 10⁻² in place of 0.01.
    /// Sets of ticks that span the range, from fine to coarse.
    QList<QList<Tick>> tickChoices{};

    /// Once all else is set. A layout tries an axis at many lengths, and writing its numbers is most of that work.
    void findTickChoices();

    bool operator==(const AxisSpec&) const = default;
};

/// Turns values into distances from the start of an axis.
struct Axis {
    Scale scale = Scale::Linear;
    Range range{};
    double length = 1;
    Range stretch{}; ///< The distances that `range` takes. Values that the scale cannot hold lie outside.
    QList<Tick> ticks{};
    bool hasCategories = false;

    /// Values out of range lie beyond the ends, but at a finite distance. Only NaN gives NaN.
    [[nodiscard]] double distanceOf(double value) const;
    [[nodiscard]] double valueAt(double distance) const;
    [[nodiscard]] bool shows(double value) const;
    /// Whether the scale has a place for the value. Others stand beyond a break.
    [[nodiscard]] bool holds(double value) const;
};

/// An axis with round ticks whose numbers stand clear of each other. It has no ticks if it is too short for two.
Axis axisFor(const AxisSpec& spec, double length, Qt::Orientation orientation, const Lettering& lettering);

/// In the user's notation, with a power of ten where that is easier to read.
QString numberText(double value, int digits);

} // namespace lifebench::charts
