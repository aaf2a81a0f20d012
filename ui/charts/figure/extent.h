#pragma once

#include "ui/charts/figure/figure.h"

namespace lifebench::charts {

/// Where some values lie on a scale.
struct Extent {
    Scale scale = Scale::Linear;
    std::optional<Range> finite{}; ///< Of those that the scale can hold.
    std::optional<double> below{}; ///< The lowest of those that are too low for it.
    bool above = false;            ///< Whether one is infinitely high.

    void include(double value);
    void include(const Extent& other);

    /// `wanted` if the scale can show it, and else what the values need. It is never empty.
    [[nodiscard]] Range range(std::optional<Range> wanted = {}) const;

    bool operator==(const Extent&) const = default;
};

Extent xExtentOf(const Chart& chart);

/// False if the values are negative, so that a logarithmic y axis could show none of them.
bool suitsLogarithm(const Chart& chart);

/// Of what is visible within the chart's range of x. In a heat map, of its cells. It is linear unless the values suit
/// the logarithm that the chart asks for.
Extent yExtentOf(const Chart& chart);

/// The least distance in x between two points of the chart's bars and dots; 1 if there are no two.
double pitchOf(const Chart& chart);

/// The chart's own range if it has one; else that of its data.
Range xRangeOf(const Chart& chart);

} // namespace lifebench::charts
