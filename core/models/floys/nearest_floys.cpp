// A k-d tree, because a flock contracts into clumps that would overfill the cells of any grid.

#include "core/models/floys/nearest_floys.h"

#include "core/support/parallel.h"

#include <hwy/cache_control.h>
#include <nanoflann.hpp>

#include <numeric>

namespace lifebench::floys {
namespace {

struct Point {
    Vector position;
    FloyId id;
};

/// The positions, in coarse cells so that neighbours in space are near in memory. nanoflann fixes these names.
struct Cloud {
    explicit Cloud(const std::vector<Floy>& floys) : points(floys.size()) {
        const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(floys.size()) / 32)) + 1;
        Vector low = floys.front().position;
        Vector high = low;
        for (const Floy& floy : floys) {
            for (const std::size_t axis : {0U, 1U}) {
                low[axis] = std::min(low[axis], floy.position[axis]);
                high[axis] = std::max(high[axis], floy.position[axis]);
            }
        }
        const auto cellOf = [&](const Floy& floy) {
            const auto along = [&](std::size_t axis) {
                const float share = (floy.position[axis] - low[axis]) / (high[axis] - low[axis] + 1e-6F);
                return std::min(static_cast<std::size_t>(share * static_cast<float>(side)), side - 1);
            };
            return along(1) * side + along(0);
        };
        std::vector<std::size_t> next(side * side + 1);
        for (const Floy& floy : floys) {
            ++next[cellOf(floy) + 1];
        }
        std::partial_sum(next.begin(), next.end(), next.begin());
        for (FloyId id = 0; const Floy& floy : floys) {
            points[next[cellOf(floy)]++] = {floy.position, id++};
        }
    }

    // NOLINTBEGIN(readability-identifier-naming)
    [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.size(); }
    [[nodiscard]] float kdtree_get_pt(std::size_t index, std::size_t axis) const {
        return points[index].position[axis];
    }
    template <typename Bounds> bool kdtree_get_bbox(Bounds& /*bounds*/) const { return false; }
    // NOLINTEND(readability-identifier-naming)

    std::vector<Point> points;
};

/// Collects the nearest points by distance and then id, so the answer does not depend on the shape of the tree.
class Nearest {
public:
    using DistanceType = float;

    Nearest(const Cloud& cloud, const Point& self, std::size_t wanted)
        : m_cloud(cloud), m_self(self), m_wanted(wanted) {}

    [[nodiscard]] bool full() const { return m_found == m_wanted; }
    [[nodiscard]] std::size_t size() const { return m_found; }
    [[nodiscard]] FloyId at(std::size_t rank) const { return m_best[rank].second; }
    void sort() {}

    /// A little too far, so that rounding in the tree hides no tie.
    [[nodiscard]] float worstDist() const {
        return full() ? m_best[m_found - 1].first * 1.0001F : std::numeric_limits<float>::max();
    }

    bool addPoint(float distance, std::size_t index) {
        const std::pair entry(distance, m_cloud.points[index].id);
        if (entry.second == m_self.id || (full() && m_best[m_found - 1] < entry)) {
            return true;
        }
        std::size_t place = full() ? m_found - 1 : m_found++;
        for (; place > 0 && entry < m_best[place - 1]; --place) {
            m_best[place] = m_best[place - 1];
        }
        m_best[place] = entry;
        // Among Floys on one spot any will do; looking at them all would take quadratic time.
        return !full() || m_best[m_found - 1].first > 0;
    }

private:
    const Cloud& m_cloud;
    const Point& m_self;
    std::size_t m_wanted;
    std::size_t m_found = 0;
    std::array<std::pair<float, FloyId>, maxNeighbors> m_best;
};

template <int Dimensions> void search(const Cloud& cloud, std::size_t each, std::vector<FloyId>& slots) {
    const nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>, Cloud, Dimensions> tree(
        Dimensions, cloud, {16});
    const std::size_t wanted = std::min(each, cloud.points.size() - 1);
    parallelFor(cloud.points.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (const Point& point : std::span(cloud.points).subspan(begin, end - begin)) {
            hwy::Prefetch(&slots[point.id * each]); // It is fetched while the tree is searched.
            Nearest nearest(cloud, point, wanted);
            tree.findNeighbors(nearest, point.position.data(), {});
            const std::span<FloyId> own = std::span(slots).subspan(point.id * each, each);
            for (std::size_t slot = 0; slot < each; ++slot) {
                own[slot] = slot < wanted ? nearest.at(slot) : own[slot - wanted];
            }
        }
    });
}

} // namespace

std::vector<FloyId> nearestFloys(const std::vector<Floy>& floys, std::size_t each, std::size_t dimensions) {
    std::vector<FloyId> slots(floys.size() * each);
    if (floys.size() > 1) {
        (dimensions == 3 ? search<3> : search<2>)(Cloud(floys), each, slots);
    }
    return slots;
}

} // namespace lifebench::floys
