#pragma once

#include "core/forces/bodies.h"
#include "core/support/random.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lifebench::ecosystem {

using forces::bodyKinds;

/// The kinds before it graze.
constexpr std::uint32_t mouthKind = 2;
constexpr std::uint32_t mostOfAKind = 16;
constexpr std::uint32_t smallestGenome = 4;

/// Saved runs hold these bytes.
struct Genome {
    std::array<std::uint32_t, bodyKinds> counts{};
    forces::BodyRules rules{};
    float hue = 0; ///< A share of the colour wheel. It has no effect.

    [[nodiscard]] std::uint32_t size() const { return counts[0] + counts[1] + counts[2]; }
    [[nodiscard]] bool isSound() const;
    bool operator==(const Genome&) const = default;
};

struct Mutation {
    double rate = 0; ///< The chance that each rule, and each count, changes.
    double size = 0; ///< The standard deviation of a rule's change.
};

Genome randomGenome(Random& random);
Genome mutated(const Genome& parent, Mutation mutation, Random& random);

/// The sum of the squared differences of the rules, in which a particle more or less counts as a quarter of a rule's
/// unit.
double squaredDistance(const Genome& a, const Genome& b);

/// The hue that lies this far round the wheel.
float turnedHue(float hue, double turn);

/// As a genome file lists them.
QJsonArray genomesToJson(const std::vector<Genome>& genomes);

/// Throws InputError, naming the entry, unless there is at least one and all are sound.
std::vector<Genome> genomesFromJson(const QJsonArray& entries);

} // namespace lifebench::ecosystem
