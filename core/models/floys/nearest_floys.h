#pragma once

#include "core/models/floys/flock.h"

namespace lifebench::floys {

/// The `each` nearest others of every Floy, nearest first and ties by id. Where there are too few others they
/// repeat, and a Floy that is alone has itself.
std::vector<FloyId> nearestFloys(const std::vector<Floy>& floys, std::size_t each, std::size_t dimensions);

inline float squaredDistance(const Vector& a, const Vector& b) {
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]);
}

} // namespace lifebench::floys
