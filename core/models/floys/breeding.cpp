#include "core/models/floys/breeding.h"

#include <algorithm>
#include <numeric>

namespace lifebench::floys {
namespace {

std::vector<double> scaled(const std::vector<Heredity>& locals, double Heredity::*score) {
    const double lowest =
        (*std::min_element(locals.begin(), locals.end(),
                           [&](const Heredity& a, const Heredity& b) { return a.*score < b.*score; })).*
        score;
    std::vector<double> values(locals.size());
    std::transform(locals.begin(), locals.end(), values.begin(),
                   [&](const Heredity& each) { return each.*score - lowest; });
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    for (double& value : values) {
        value = mean > 0 ? 100 * value / mean : 100;
    }
    return values;
}

GenerationScores tallyOf(const Flock& flock, const std::vector<double>& fitness) {
    const auto count = static_cast<double>(flock.heredity.size());
    GenerationScores tally{.bestFitness = *std::max_element(fitness.begin(), fitness.end())};
    for (const Heredity& local : flock.heredity) {
        tally.bites += local.bites;
        tally.energy += local.energy / count;
        tally.safety += local.safety / count / std::max(1.0, static_cast<double>(flock.stepsInGeneration));
    }
    return tally;
}

/// Who breeds and who stays. A flock is scored inside its world, so it asks and tells the algorithm itself.
struct Mating {
    Mating(const Flock& flock, const FlockSettings& settings, Random& random, const Interrupt& interrupt) {
        const std::vector<double> fitness = fitnessOf(flock.heredity, settings);
        ids = evolution::ranking(fitness);
        pool.interrupt = &interrupt;
        for (const std::size_t id : ids) {
            pool.fitness.push_back(fitness[id]);
            if (settings.algorithm.needs().cases) {
                pool.cases.push_back({flock.heredity[id].energy, flock.heredity[id].safety});
            }
        }
        children = settings.algorithm.originsIn(pool, random);
        kept = settings.algorithm.survivorsIn(survivalPool(), random);
    }

    /// No child has a score yet, so each counts as the mean of its parents, and a newcomer as the mean of all.
    [[nodiscard]] evolution::SurvivalPool survivalPool() const {
        evolution::SurvivalPool all{pool.fitness, children};
        const double mean = evolution::Moments::of(pool.fitness).mean;
        for (const evolution::Origin& child : children) {
            const std::span<const std::size_t> parents = child.parents();
            all.fitness.push_back(parents.empty() ? mean
                                                  : (pool.fitness[parents.front()] + pool.fitness[parents.back()]) / 2);
        }
        return all;
    }

    std::vector<std::size_t> ids; ///< Of each place in the pool.
    evolution::Pool pool;
    std::vector<evolution::Origin> children;
    std::vector<std::size_t> kept;
};

Heredity offspring(std::span<const std::size_t> parents, const Mating& mating, const std::vector<Heredity>& locals,
                   double mutationRate, Random& random) {
    Heredity child;
    if (parents.empty()) {
        redrawGenes(child.genes, 1, random);
        return child;
    }
    const std::size_t first = mating.ids[parents.front()];
    const std::size_t last = mating.ids[parents.back()];
    child.parents = {static_cast<std::int32_t>(first), static_cast<std::int32_t>(last)};
    child.parentGenes = {locals[first].genes, locals[last].genes};
    const std::size_t cut = parents.size() == 2 ? 1 + random.below(geneCount - 1) : geneCount;
    for (std::size_t gene = 0; gene < geneCount; ++gene) {
        child.genes[gene] = child.parentGenes[gene < cut ? 0 : 1][gene];
    }
    redrawGenes(child.genes, mutationRate, random);
    return child;
}

/// A child belongs to the family of the parent that it is more like, and a newcomer founds one.
std::uint32_t familyOf(const Heredity& child, std::size_t id, const Flock& flock) {
    if (child.parents[0] < 0) {
        return static_cast<std::uint32_t>((static_cast<std::size_t>(flock.generation) + 1) * flock.families.size() +
                                          id);
    }
    const auto likeness = [&](const Genes& parent) {
        return std::inner_product(parent.begin(), parent.end(), child.genes.begin(), 0, std::plus(), std::equal_to());
    };
    const bool second = likeness(child.parentGenes[1]) > likeness(child.parentGenes[0]);
    return flock.families[static_cast<std::size_t>(child.parents[second ? 1 : 0])];
}

Random numberedDraw(Seed seed, std::int64_t number) {
    return {seed, {DrawStream, static_cast<std::uint64_t>(number)}};
}

} // namespace

Random nextDraw(Flock& flock, Seed seed) {
    return numberedDraw(seed, flock.draws++);
}

void redrawGenes(Genes& genes, double probability, Random& random) {
    for (std::uint8_t& level : genes) {
        level = random.chance(probability) ? static_cast<std::uint8_t>(random.below(geneLevels)) : level;
    }
}

void enterStranger(Flock& flock, const FlockSettings& settings, Random random) {
    Floy& stranger = flock.floys.back();
    stranger.role = Role::Stranger;
    stranger.energy = settings.strangerEnergy;
    // A wall is chosen by its extent, which is in inverse proportion to the size along its own axis.
    double weights = 0;
    std::size_t wall = 0;
    for (std::size_t axis = 0; axis < settings.dimensions; ++axis) {
        stranger.position[axis] = static_cast<float>(random.uniform(0, settings.size[axis]));
        weights += 1.0 / settings.size[axis];
        wall = random.chance(1.0 / settings.size[axis] / weights) ? axis : wall;
    }
    stranger.position[wall] = random.chance(0.5) ? 0 : settings.size[wall];
}

std::vector<double> fitnessOf(const std::vector<Heredity>& locals, const FlockSettings& settings) {
    std::vector<double> fitness = scaled(locals, &Heredity::energy);
    const std::vector<double> safety = scaled(locals, &Heredity::safety);
    for (std::size_t id = 0; id < fitness.size(); ++id) {
        fitness[id] = settings.energyWeight * fitness[id] + settings.safetyWeight * safety[id];
    }
    return fitness;
}

void breed(Flock& flock, const FlockSettings& settings, Seed seed) {
    const Interrupt never;
    Random random = nextDraw(flock, seed);
    const Mating mating(flock, settings, random, never);
    flock.tally = tallyOf(flock, mating.pool.fitness);

    std::vector<Heredity> next(flock.heredity.size());
    std::vector<bool> taken(next.size());
    for (const std::size_t place : mating.kept) {
        if (place < next.size()) {
            const std::size_t id = mating.ids[place];
            const Heredity& survivor = flock.heredity[id];
            next[id] = {survivor.genes, survivor.parentGenes, survivor.parents};
            taken[id] = true;
        }
    }
    std::vector<std::uint32_t> families = flock.families;
    for (std::size_t vacant = 0; const evolution::Origin& child : mating.children) {
        while (taken[vacant]) {
            ++vacant;
        }
        next[vacant] = offspring(child.parents(), mating, flock.heredity, settings.mutationRate, random);
        families[vacant] = familyOf(next[vacant], vacant, flock);
        ++vacant;
    }
    if (settings.diagnoses) {
        flock.diagnostics.record(mating.survivalPool().fitness, mating.children, mating.kept, next.size());
        const auto copies = std::ranges::count(next, flock.heredity[mating.ids.front()].genes, &Heredity::genes);
        flock.bestShare = static_cast<double>(copies) / static_cast<double>(next.size());
    }
    flock.heredity = std::move(next);
    flock.families = std::move(families);
    flock.evaluations += std::ssize(flock.heredity);
    ++flock.generation;
    flock.stepsInGeneration = 0;
    enterStranger(flock, settings, nextDraw(flock, seed));
}

evolution::SelectionPreview FlockFrame::selectionPreview(const Interrupt& interrupt) const {
    if (flock.heredity.empty()) {
        return {};
    }
    Random random = numberedDraw(seed, flock.draws);
    const Mating mating(flock, *settings, random, interrupt);
    const std::vector<double> expected = settings->algorithm.expectedIn(mating.pool);
    return interrupt.requested() ? evolution::SelectionPreview()
                                 : evolution::previewOf(mating.pool.fitness, expected, mating.children, mating.kept);
}

} // namespace lifebench::floys
