#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"
#include "core/support/parallel.h"

#include <nanoflann.hpp>

#include <limits>

namespace lifebench::evolution {
namespace {

/// The least distances from one behaviour, in rising order. The first is the 0 to itself. nanoflann fixes the names.
class LeastDistances {
public:
    using DistanceType = double;

    [[nodiscard]] bool full() const { return m_found == m_least.size(); }
    [[nodiscard]] std::size_t size() const { return m_found; }
    void sort() {}

    /// A little too far, so that rounding in the tree hides no neighbour.
    [[nodiscard]] double worstDist() const {
        return full() ? m_least.back() * 1.000001 : std::numeric_limits<double>::max();
    }

    /// Returns whether any other could still be nearer.
    bool addPoint(double distance, std::size_t /*index*/) {
        if (!full() || distance < m_least.back()) {
            std::size_t rank = full() ? m_found - 1 : m_found++;
            for (; rank > 0 && distance < m_least[rank - 1]; --rank) {
                m_least[rank] = m_least[rank - 1];
            }
            m_least[rank] = distance;
        }
        return !full() || m_least.back() > 0;
    }

    [[nodiscard]] std::span<double> toOthers() { return std::span(m_least).first(m_found).subspan(1); }

private:
    static constexpr std::size_t neighbors = 15;
    std::array<double, neighbors + 1> m_least{};
    std::size_t m_found = 0;
};

/// Those of the living that may be parents, and then those of the archive.
struct Behaviors {
    explicit Behaviors(const Pool& pool) : axes(pool.descriptors.front().reals.size()) {
        for (std::size_t place = 0, eligible = pool.eligible(); place < pool.descriptors.size(); ++place) {
            if (place < eligible || place >= pool.size()) {
                all.push_back(&pool.descriptors[place]);
                reals.insert(reals.end(), all.back()->reals.begin(), all.back()->reals.end());
            }
        }
    }

    // NOLINTBEGIN(readability-identifier-naming): nanoflann fixes these.
    [[nodiscard]] std::size_t kdtree_get_point_count() const { return all.size(); }
    [[nodiscard]] double kdtree_get_pt(std::size_t index, std::size_t axis) const { return reals[index * axes + axis]; }
    template <typename Bounds> bool kdtree_get_bbox(Bounds& /*bounds*/) const { return false; }
    // NOLINTEND(readability-identifier-naming)

    std::size_t axes;
    std::vector<const Descriptor*> all;
    std::vector<double> reals;
};

/// For each of the living, the mean distance to the nearest others, living or archived.
std::vector<double> noveltiesOf(const Pool& pool) {
    const Behaviors behaviors(pool);
    std::vector<double> novelty(pool.size(), unfit);
    const auto findAll = [&](const auto& find) {
        parallelFor(pool.eligible(), 256, [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end && !pool.isAbandoned(); ++place) {
                LeastDistances least;
                find(pool.descriptors[place], least);
                novelty[place] = Moments::of(least.toOthers()).mean;
            }
        });
    };
    // With more axes than this, or with bits, a tree rules out too few to pay for itself.
    constexpr std::size_t mostAxes = 12;
    if (behaviors.axes > 0 && behaviors.axes <= mostAxes && pool.descriptors.front().bits.empty()) {
        const nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Behaviors>, Behaviors> tree(
            static_cast<int>(behaviors.axes), behaviors, {24});
        findAll([&](const Descriptor& own, LeastDistances& least) {
            tree.findNeighbors(least, own.reals.data(), {});
            std::ranges::for_each(least.toOthers(), [](double& squared) { squared = std::sqrt(squared); });
        });
    } else {
        findAll([&](const Descriptor& own, LeastDistances& least) {
            for (auto other = behaviors.all.begin();
                 other != behaviors.all.end() && least.addPoint(distanceBetween(own, **other), 0); ++other) {
            }
        });
    }
    return novelty;
}

class Novelty final : public Selection {
public:
    explicit Novelty(const Parameters& parameters) : m_size(parameters.integer(keys::tournamentSize)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        std::vector<double> novelty = noveltiesOf(pool);
        const std::vector<std::size_t> order = ranking(novelty);
        std::sort(novelty.begin(), novelty.end(), std::greater());
        const std::vector<double> chances = sharedAmongEquals(tournamentChances(pool.size(), m_size), novelty);
        std::vector<double> weights(pool.size());
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            weights[order[rank]] = chances[rank];
        }
        return weights;
    }

private:
    int m_size;
};

} // namespace

SelectionMethod noveltyMethod() {
    return {
        .key = "novelty",
        .label = {QT_TRANSLATE_NOOP("Label", "Novelty")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "A tournament is won by whoever is farthest from its 15 nearest, living or archived. Fitness plays no part.")},
        .create = make<Selection, Novelty>,
        .parameters = {tournamentSizeParameter()},
        .needs = {.descriptor = true},
        .ignoresFitness = true};
}

} // namespace lifebench::evolution
