#pragma once

#include <array>
#include <span>
#include <vector>

namespace lifebench::evolution {

constexpr std::size_t mostObjectives = 3;

/// An individual's objectives, which are all maximised. Those that a problem lacks are 0.
using ObjectivePoint = std::array<double, mostObjectives>;

/// If one of them is not a finite number, all are `unfit`, so that any sound point dominates it.
ObjectivePoint pointOf(std::span<const double> objectives);

/// The places of the points, front by front: those that none dominates, those that only these dominate, and so on.
/// Each front is in falling order of its points, and equal points share a front, the earlier place first.
/// It takes N log N for two objectives, and N log^2 N for three.
std::vector<std::vector<std::size_t>> sortedIntoFronts(std::span<const ObjectivePoint> points);

/// The area, or with three objectives the volume, that lies above `reference` and below any of the points.
double hypervolume(std::span<const ObjectivePoint> points, std::span<const double> reference);

} // namespace lifebench::evolution
