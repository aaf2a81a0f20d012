#include "core/evolution/algorithms/map_elites.h"
#include "core/evolution/selection.h"
#include "core/evolution/weights.h"

#include <algorithm>
#include <map>

namespace lifebench::evolution {

QPoint Grid::cellOf(const Descriptor& descriptor) const {
    const auto along = [](double share, int cells) {
        return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0));
    };
    return {along(descriptor.reals[0], size.width()), along(descriptor.reals[1], size.height())};
}

Proposals MapElites::ask(const Cohort& cohort, Random& random) const {
    if (!m_grid.breeds || cohort.living() == 0) {
        return {std::vector<Origin>(m_grid.batch)};
    }
    const QRect aim = m_grid.aim.value_or(QRect({}, m_grid.size));
    std::vector<double> weights;
    for (std::size_t place = 0; place < cohort.living(); ++place) {
        const QPoint cell = cellAt(cohort, place);
        weights.push_back(std::max(
            {0, aim.left() - cell.x(), cell.x() - aim.right(), aim.top() - cell.y(), cell.y() - aim.bottom()}));
    }
    const double nearest = std::ranges::min(weights);
    std::ranges::transform(weights, weights.begin(), [&](double away) { return away == nearest ? 1 : 0; });
    if (m_grid.tournamentSize > 1) {
        const std::vector<double> chances =
            tournamentChances(static_cast<std::size_t>(std::ranges::count(weights, 1)), m_grid.tournamentSize);
        for (auto chance = chances.begin(); double& weight : weights) {
            weight = weight > 0 ? *chance++ : 0;
        }
    }
    std::vector<Origin> children = childrenWithParents(m_grid.batch, m_crossoverRate, random);
    chooseIndependently(std::move(weights), children, random);
    return {children};
}

std::vector<std::size_t> MapElites::tell(const Cohort& cohort, Random& /*random*/) {
    std::map<std::pair<int, int>, std::size_t> holders;
    for (std::size_t place = 0; place < cohort.fitness.size(); ++place) {
        if (cohort.fitness[place] != unfit) {
            const QPoint cell = cellAt(cohort, place);
            std::size_t& holder = holders.try_emplace({cell.x(), cell.y()}, place).first->second;
            holder = cohort.fitness[place] > cohort.fitness[holder] ? place : holder;
        }
    }
    std::vector<std::size_t> kept;
    kept.reserve(holders.size());
    for (const auto& cell : holders) {
        kept.push_back(cell.second);
    }
    return kept;
}

} // namespace lifebench::evolution
