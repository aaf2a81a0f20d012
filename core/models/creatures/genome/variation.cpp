#include "core/models/creatures/genome/variation.h"

#include "core/models/creatures/genome/validity.h"
#include "core/support/portable_math.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr int mutationAttempts = 10;

// At a mutation rate of 1. Spreads are standard deviations; those of lengths, stiffness and period are of the
// logarithm.
constexpr double lengthSpread = 0.12;
constexpr double periodSpread = 0.06;
constexpr double positionSpread = 0.03;
constexpr double frictionSpread = 0.072;
constexpr double timingSpread = 0.06;
constexpr double jointChance = 0.06;
constexpr double muscleChance = 0.09;
constexpr double newJointReach = 0.4;
constexpr double secondLinkChance = 0.6;

double within(GeneRange range, Random& random) {
    return random.uniform(range.low, range.high);
}

std::size_t anyOf(std::size_t count, Random& random) {
    return random.below(static_cast<std::uint32_t>(count));
}

/// Links two joints that have no muscle yet, if there are any.
void addAnyMuscle(Genome& genome, Random& random) {
    std::vector<std::pair<std::size_t, std::size_t>> unlinked;
    for (std::size_t a = 0; a < genome.joints.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (genome.muscleBetween(a, b) == nullptr) {
                unlinked.emplace_back(a, b);
            }
        }
    }
    if (!unlinked.empty()) {
        const auto [a, b] = unlinked[anyOf(unlinked.size(), random)];
        addMuscle(genome, a, b, random);
    }
}

void addJoint(Genome& genome, Random& random) {
    const Joint beside = genome.joints[anyOf(genome.joints.size(), random)];
    const std::size_t added = genome.joints.size();
    genome.joints.push_back({positionRange.clamp(beside.x + random.uniform(-newJointReach, newJointReach)),
                             positionRange.clamp(beside.y + random.uniform(-newJointReach, newJointReach)),
                             within(frictionRange, random)});
    const std::vector<std::size_t> near = genome.earlierJointsByDistance(added);
    addMuscle(genome, added, near[0], random);
    if (random.chance(secondLinkChance)) {
        addMuscle(genome, added, near[1], random);
    }
}

void mutateGenes(Genome& genome, double rate, Random& random) {
    const auto shift = [&](double& gene, double spread, GeneRange range) {
        gene = range.clamp(gene + rate * spread * random.normal());
    };
    const auto scale = [&](double& gene, double spread, GeneRange range) {
        gene = range.clamp(gene * portable::exp(rate * spread * random.normal()));
    };
    scale(genome.period, periodSpread, periodRange);
    for (Joint& joint : genome.joints) {
        shift(joint.x, positionSpread, positionRange);
        shift(joint.y, positionSpread, positionRange);
        shift(joint.friction, frictionSpread, frictionRange);
    }
    for (Muscle& muscle : genome.muscles) {
        scale(muscle.shortLength, lengthSpread, lengthRange);
        scale(muscle.longLength, lengthSpread, lengthRange);
        if (muscle.shortLength > muscle.longLength) {
            std::swap(muscle.shortLength, muscle.longLength);
        }
        scale(muscle.stiffness, lengthSpread, stiffnessRange);
        muscle.start += rate * timingSpread * random.normal();
        muscle.start -= startRange.contains(muscle.start) ? 0 : std::floor(muscle.start);
        shift(muscle.duration, timingSpread, durationRange);
    }
}

void mutatePlan(Genome& genome, double rate, Random& random) {
    if (random.chance(rate * jointChance) && genome.joints.size() < maxJoints) {
        addJoint(genome, random);
    }
    if (random.chance(rate * jointChance) && genome.joints.size() > minJoints) {
        genome.removeJoint(anyOf(genome.joints.size(), random));
    }
    if (random.chance(rate * muscleChance)) {
        addAnyMuscle(genome, random);
    }
    if (random.chance(rate * muscleChance) && !genome.muscles.empty()) {
        genome.muscles.erase(genome.muscles.begin() +
                             static_cast<std::ptrdiff_t>(anyOf(genome.muscles.size(), random)));
    }
}

} // namespace

void addMuscle(Genome& genome, std::size_t a, std::size_t b, Random& random) {
    const double rest = genome.distanceBetween(a, b);
    const double stroke = random.uniform(0, 0.35);
    // Braces evaluate in order, so the draws do too.
    genome.muscles.push_back({a, b, lengthRange.clamp(rest * (1 - stroke)),
                              lengthRange.clamp(rest * (1 + 0.6 * stroke)), within(stiffnessRange, random),
                              within(startRange, random), random.uniform(0.15, 0.85)});
}

Genome randomGenome(Random& random) {
    constexpr double birthHeight = 0.8;
    const std::size_t jointCount = minJoints + random.below(4);
    Genome genome;
    do {
        genome = {within(periodRange, random), {}, {}};
        for (std::size_t joint = 0; joint < jointCount; ++joint) {
            genome.joints.push_back({random.uniform(), random.uniform(0, birthHeight), within(frictionRange, random)});
            if (joint > 0) {
                addMuscle(genome, joint, genome.earlierJointsByDistance(joint).front(), random);
            }
        }
    } while (!isValid(genome));
    for (std::size_t extra = 0; extra < jointCount; ++extra) {
        Genome richer = genome;
        addAnyMuscle(richer, random);
        if (isValid(richer)) {
            genome = std::move(richer);
        }
    }
    return genome;
}

Genome genomeFromWholeRanges(Random& random) {
    const auto addAnyJoint = [&](Genome& body) {
        const std::size_t added = body.joints.size();
        body.joints.push_back(
            {within(positionRange, random), within(positionRange, random), within(frictionRange, random)});
        if (added > 0) {
            addMuscle(body, added, anyOf(added, random), random);
        }
    };
    Genome genome;
    while (!isValid(genome)) {
        genome = {within(periodRange, random), {}, {}};
        while (genome.joints.size() < minJoints) {
            addAnyJoint(genome);
        }
    }
    // Grown a part at a time, since hardly any large body that is drawn whole is valid.
    const auto attempt = [&](const auto& change) {
        Genome richer = genome;
        change(richer);
        if (isValid(richer)) {
            genome = std::move(richer);
        }
    };
    const std::size_t jointCount = minJoints + anyOf(maxJoints - minJoints + 1, random);
    for (int left = 1000; left > 0 && genome.joints.size() < jointCount; --left) {
        attempt(addAnyJoint);
    }
    for (std::size_t left = anyOf(jointCount * (jointCount - 1) / 2, random); left > 0; --left) {
        attempt([&](Genome& body) { addAnyMuscle(body, random); });
    }
    for (Muscle& muscle : genome.muscles) {
        const std::array lengths{within(lengthRange, random), within(lengthRange, random)};
        muscle.shortLength = std::min(lengths[0], lengths[1]);
        muscle.longLength = std::max(lengths[0], lengths[1]);
        muscle.duration = within(durationRange, random);
    }
    return genome;
}

Genome crossover(const Genome& first, const Genome& second, Random& random) {
    Genome child = first;
    child.period = random.chance(0.5) ? second.period : first.period;
    for (std::size_t joint = 0; joint < std::min(first.joints.size(), second.joints.size()); ++joint) {
        child.joints[joint] = (random.chance(0.5) ? second : first).joints[joint];
    }
    for (Muscle& muscle : child.muscles) {
        const Muscle* other = second.muscleBetween(muscle.a, muscle.b);
        if (other != nullptr && random.chance(0.5)) {
            muscle = *other;
        }
    }
    if (!isValid(child)) {
        child.joints = first.joints;
    }
    return child;
}

Genome mutated(const Genome& genome, double rate, Random& random) {
    for (int attempt = 0; attempt < mutationAttempts; ++attempt) {
        Genome changed = genome;
        mutateGenes(changed, rate, random);
        mutatePlan(changed, rate, random);
        if (isValid(changed)) {
            return changed;
        }
    }
    return genome;
}

} // namespace lifebench::creatures
