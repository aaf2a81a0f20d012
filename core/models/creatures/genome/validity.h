#pragma once

#include "core/models/creatures/mechanics/genome.h"

#include <QString>

#include <cstdint>

namespace lifebench::creatures {

/// A rule that a body breaks, and the parts that break it.
struct Flaw {
    enum class Rule : std::uint8_t {
        JointCount,
        GeneOutOfRange,
        MissingJoint,
        SelfLink,
        ShortOverLong,
        DoubleMuscle,
        JointsTooClose,
        JointOnMuscle,
        MusclesCross,
        Disconnected
    };

    Rule rule;
    std::vector<std::size_t> joints{};
    std::vector<std::size_t> muscles{};

    [[nodiscard]] QString message() const;
};

/// The first rule that the body breaks, if any.
std::optional<Flaw> findFlaw(const Genome& genome);

inline bool isValid(const Genome& genome) {
    return !findFlaw(genome);
}

/// How far a point is from a muscle's centre line.
double distanceToMuscle(const Genome& genome, const Muscle& muscle, double x, double y);

} // namespace lifebench::creatures
