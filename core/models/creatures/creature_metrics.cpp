#include "core/models/creatures/creature_metrics.h"

#include "core/support/quantile.h"

#include <bit>
#include <set>

namespace lifebench::creatures {
namespace {

/// The mean genetic distance over all pairs; in a large population, over pairs at 50 evenly spread gaps of rank.
double diversity(const std::vector<CreaturePtr>& all) {
    const std::size_t stride = all.size() / 2 / 50 + (all.size() % 100 == 0 ? 0 : 1);
    double sum = 0;
    double pairs = 0;
    for (std::size_t gap = stride; 2 * gap <= all.size(); gap += stride) {
        // Half way round, each pair would come up twice.
        for (std::size_t index = 0; index < (2 * gap == all.size() ? gap : all.size()); ++index) {
            sum += geneticDistance(all[index]->genome, all[(index + gap) % all.size()]->genome);
            ++pairs;
        }
    }
    return sum / pairs;
}

} // namespace

void inheritFounders(std::vector<std::uint64_t>& into, const std::vector<std::uint64_t>& from) {
    into.resize(std::max(into.size(), from.size()));
    std::transform(from.begin(), from.end(), into.begin(), into.begin(), std::bit_or());
}

std::vector<double> measure(const Lineage& lineage) {
    std::vector<double> distances;
    std::set<std::pair<std::size_t, std::size_t>> species;
    std::vector<std::uint64_t> founderBits;
    for (const CreaturePtr& creature : lineage.ranked) {
        distances.push_back(creature->score.distance);
        species.emplace(creature->genome.joints.size(), creature->genome.muscles.size());
        inheritFounders(founderBits, creature->founders);
    }
    double founders = 0;
    for (const std::uint64_t bits : founderBits) {
        founders += std::popcount(bits);
    }
    return {static_cast<double>(lineage.evaluations),
            lineage.bestSoFar->score.distance,
            median(distances),
            quantile(distances, 0.1),
            distances.front(),
            static_cast<double>(species.size()),
            diversity(lineage.ranked),
            founders};
}

} // namespace lifebench::creatures
