#include "core/evolution/engine/grid.h"

#include <algorithm>
#include <map>

namespace lifebench::evolution {
namespace {

class AnyFilledCell final : public Selection {
public:
    explicit AnyFilledCell(const Grid& grid) : m_grid(grid) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        const QRect aim = m_grid.aim.value_or(QRect({}, m_grid.size));
        std::vector<double> weights;
        for (const Descriptor& descriptor : pool.descriptors) {
            const QPoint cell = m_grid.cellOf(descriptor);
            weights.push_back(std::max(
                {0, aim.left() - cell.x(), cell.x() - aim.right(), aim.top() - cell.y(), cell.y() - aim.bottom()}));
        }
        const double nearest = weights.empty() ? 0 : std::ranges::min(weights);
        std::ranges::transform(weights, weights.begin(), [&](double away) { return away == nearest ? 1 : 0; });
        return weights;
    }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        if (m_grid.breeds && pool.size() > 0) {
            Selection::choose(pool, children, random);
        } else {
            std::ranges::fill(children, Origin());
        }
    }

private:
    Grid m_grid;
};

class FittestOfEachCell final : public Survival {
public:
    explicit FittestOfEachCell(const Grid& grid) : m_grid(grid) {}

    [[nodiscard]] std::size_t childCount(std::size_t /*living*/) const override { return m_grid.batch; }

    /// A tie goes to the one that came first.
    [[nodiscard]] std::vector<std::size_t> keep(const Contest& contest, Random& /*random*/) const override {
        std::map<std::pair<int, int>, std::size_t> holders;
        for (std::size_t place = 0; place < contest.fitness.size(); ++place) {
            if (contest.fitness[place] != unfit) {
                const QPoint cell = m_grid.cellOf(contest.descriptors[place]);
                std::size_t& holder = holders.try_emplace({cell.x(), cell.y()}, place).first->second;
                holder = contest.fitness[place] > contest.fitness[holder] ? place : holder;
            }
        }
        std::vector<std::size_t> kept;
        kept.reserve(holders.size());
        for (const auto& cell : holders) {
            kept.push_back(cell.second);
        }
        return kept;
    }

private:
    Grid m_grid;
};

} // namespace

QPoint Grid::cellOf(const Descriptor& descriptor) const {
    const auto along = [](double share, int cells) {
        return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0));
    };
    return {along(descriptor.reals[0], size.width()), along(descriptor.reals[1], size.height())};
}

std::unique_ptr<Selection> Grid::selection() const {
    return std::make_unique<AnyFilledCell>(*this);
}

std::unique_ptr<Survival> Grid::survival() const {
    return std::make_unique<FittestOfEachCell>(*this);
}

} // namespace lifebench::evolution
