#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace lifebench {

/// The value below which `share` of the values lie, interpolated as R does by default. 0 if there are none.
inline double quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    std::sort(values.begin(), values.end());
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const double low = values[below];
    const double high = values[std::min(below + 1, values.size() - 1)];
    const double beyond = place - static_cast<double>(below);
    if (std::isinf(low) || std::isinf(high)) {
        return beyond == 0 || std::isinf(low) ? low : high;
    }
    return low + (high - low) * beyond;
}

inline double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

} // namespace lifebench
