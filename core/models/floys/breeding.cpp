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

Tally tallyOf(const Flock& flock, const std::vector<double>& fitness) {
    const auto count = static_cast<double>(flock.heredity.size());
    Tally tally{.bestFitness = *std::max_element(fitness.begin(), fitness.end())};
    for (const Heredity& local : flock.heredity) {
        tally.bites += local.bites;
        tally.energy += local.energy / count;
        tally.safety += local.safety / count / std::max(1.0, static_cast<double>(flock.stepsInGeneration));
    }
    return tally;
}

Heredity offspring(const evolution::Origin& origin, const std::vector<Heredity>& locals, double mutationRate,
                   Random& random) {
    Heredity child;
    if (origin.kind == evolution::Origin::Kind::Newcomer) {
        redrawGenes(child.genes, 1, random);
        return child;
    }
    child.parents = {static_cast<std::int32_t>(origin.first), static_cast<std::int32_t>(origin.second)};
    child.parentGenes = {locals[origin.first].genes, locals[origin.second].genes};
    const std::size_t cut = 1 + random.below(geneCount - 1);
    for (std::size_t gene = 0; gene < geneCount; ++gene) {
        child.genes[gene] = child.parentGenes[gene < cut ? 0 : 1][gene];
    }
    redrawGenes(child.genes, mutationRate, random);
    return child;
}

} // namespace

Random nextDraw(Flock& flock, Seed seed) {
    return {seed, {DrawStream, static_cast<std::uint64_t>(flock.draws++)}};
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
    const std::vector<double> fitness = fitnessOf(flock.heredity, settings);
    flock.tally = tallyOf(flock, fitness);
    Random random = nextDraw(flock, seed);
    std::vector<Heredity> next(flock.heredity.size());
    std::vector<bool> taken(next.size());
    std::size_t vacant = 0;
    for (const evolution::Origin& origin : evolution::nextGeneration(fitness, settings.selection, random)) {
        if (origin.kind == evolution::Origin::Kind::Survivor) {
            const Heredity& survivor = flock.heredity[origin.first];
            next[origin.first] = {survivor.genes, survivor.parentGenes, survivor.parents};
            taken[origin.first] = true;
            continue;
        }
        while (taken[vacant]) {
            ++vacant;
        }
        next[vacant++] = offspring(origin, flock.heredity, settings.mutationRate, random);
    }
    flock.heredity = std::move(next);
    flock.evaluations += std::ssize(flock.heredity);
    ++flock.generation;
    flock.stepsInGeneration = 0;
    enterStranger(flock, settings, nextDraw(flock, seed));
}

} // namespace lifebench::floys
