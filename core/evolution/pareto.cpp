#include "core/evolution/pareto.h"

#include "core/evolution/evaluation.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace lifebench::evolution {
namespace {

/// Points of a plane of which none dominates another, so that z falls as y rises.
class Staircase {
public:
    [[nodiscard]] bool covers(double y, double z) const {
        const auto step = m_steps.lower_bound(y);
        return step != m_steps.end() && step->second >= z;
    }

    /// Takes a point that it does not cover. Returns the area that it gains, if all points lie above the origin.
    double add(double y, double z) {
        const auto beyond = m_steps.upper_bound(y);
        double floor = beyond == m_steps.end() ? 0 : beyond->second;
        double right = y;
        double gain = 0;
        auto first = beyond;
        while (first != m_steps.begin() && std::prev(first)->second <= z) {
            --first;
            gain += (right - first->first) * (z - floor);
            std::tie(right, floor) = *first;
        }
        gain += (right - (first == m_steps.begin() ? 0 : std::prev(first)->first)) * (z - floor);
        m_steps.emplace_hint(m_steps.erase(first, beyond), y, z);
        return gain;
    }

private:
    std::map<double, double> m_steps;
};

} // namespace

ObjectivePoint pointOf(std::span<const double> objectives) {
    if (!std::ranges::all_of(objectives, [](double each) { return std::isfinite(each); })) {
        return {unfit, unfit, unfit};
    }
    ObjectivePoint point{};
    std::ranges::copy(objectives.first(std::min(objectives.size(), mostObjectives)), point.begin());
    return point;
}

std::vector<std::vector<std::size_t>> sortedIntoFronts(std::span<const ObjectivePoint> points) {
    std::vector<std::pair<ObjectivePoint, std::size_t>> order;
    order.reserve(points.size());
    for (const ObjectivePoint& point : points) {
        order.emplace_back(point, order.size());
    }
    std::ranges::stable_sort(order, std::greater(), &decltype(order)::value_type::first);

    // In this order, a point is dominated by just those before it that are no worse in the other objectives.
    // Whatever a front dominates, all earlier fronts do too, so the point's own front can be found by halving.
    std::vector<std::vector<std::size_t>> fronts;
    std::vector<Staircase> stairs;
    std::size_t number = 0;
    for (const ObjectivePoint* last = nullptr; const auto& entry : order) {
        const ObjectivePoint& point = entry.first;
        if (last == nullptr || *last != point) {
            const auto dominates = [&](const Staircase& front) { return front.covers(point[1], point[2]); };
            number = static_cast<std::size_t>(std::ranges::partition_point(stairs, dominates) - stairs.begin());
            stairs.resize(std::max(stairs.size(), number + 1));
            fronts.resize(stairs.size());
            stairs[number].add(point[1], point[2]);
        }
        fronts[number].push_back(entry.second);
        last = &point;
    }
    return fronts;
}

double hypervolume(std::span<const ObjectivePoint> points, std::span<const double> reference) {
    std::vector<ObjectivePoint> boxes;
    for (const ObjectivePoint& point : points) {
        ObjectivePoint box{1, 1, 1};
        std::transform(reference.begin(), reference.end(), point.begin(), box.begin(),
                       [](double from, double to) { return to - from; });
        if (std::ranges::min(box) > 0) {
            boxes.push_back(box);
        }
    }
    std::ranges::sort(boxes, std::greater());
    Staircase section;
    double volume = 0;
    for (const auto& [x, y, z] : boxes) {
        volume += section.covers(y, z) ? 0 : x * section.add(y, z);
    }
    return volume;
}

} // namespace lifebench::evolution
