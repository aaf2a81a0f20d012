#pragma once

#include "core/support/translatable.h"

#include <array>
#include <cstdint>

namespace lifebench::floys {

enum Gene : std::uint8_t {
    MaxSpeed,
    BounceSpeed,
    Approach,
    Retreat,
    CenterAttraction,
    CollisionDistance,
    FarLocal,
    FarStranger,
    FarAsStranger,
    NearLocal,
    NearStranger,
    NearAsStranger
};

constexpr std::size_t geneCount = 12;
constexpr int geneLevels = 21;

/// The level of each gene, from 0.
using Genes = std::array<std::uint8_t, geneCount>;

/// What each gene stands for. A flock that does not evolve shares one set, taken from its parameters.
using Traits = std::array<float, geneCount>;

struct GeneSpec {
    const char* key;
    Label label;
    double low;
    double high;
    std::uint8_t usualLevel;

    [[nodiscard]] constexpr double increment() const { return (high - low) / (geneLevels - 1); }
    [[nodiscard]] constexpr double valueAt(double level) const { return low + level * increment(); }
};

constexpr std::array<GeneSpec, geneCount> geneSpecs{{
    {"gene_max_speed", {QT_TRANSLATE_NOOP("Label", "Max. speed")}, 1, 11, 8},
    {"gene_bounce_speed", {QT_TRANSLATE_NOOP("Label", "Bounce speed")}, 0.2, 2.2, 6},
    {"gene_approach", {QT_TRANSLATE_NOOP("Label", "Approach")}, 0.1, 2.1, 2},
    {"gene_retreat", {QT_TRANSLATE_NOOP("Label", "Retreat")}, 0.1, 2.1, 2},
    {"gene_center", {QT_TRANSLATE_NOOP("Label", "Centre pull")}, 0, 0.2, 10},
    {"gene_collision", {QT_TRANSLATE_NOOP("Label", "Collision distance")}, 0, 500, 8},
    {"gene_far_local", {QT_TRANSLATE_NOOP("Label", "To a far local")}, -10, 10, 11},
    {"gene_far_stranger", {QT_TRANSLATE_NOOP("Label", "To a far stranger")}, -50, 50, 14},
    {"gene_far_as_stranger", {QT_TRANSLATE_NOOP("Label", "As stranger, far")}, -50, 50, 10},
    {"gene_near_local", {QT_TRANSLATE_NOOP("Label", "To a near local")}, -10, 10, 9},
    {"gene_near_stranger", {QT_TRANSLATE_NOOP("Label", "To a near stranger")}, -100, 100, 13},
    {"gene_near_as_stranger", {QT_TRANSLATE_NOOP("Label", "As stranger, near")}, -100, 100, 6},
}};

constexpr Traits traitsOf(const Genes& genes) {
    Traits traits{};
    for (std::size_t gene = 0; gene < geneCount; ++gene) {
        traits[gene] = static_cast<float>(geneSpecs[gene].valueAt(genes[gene]));
    }
    return traits;
}

constexpr Genes usualGenes() {
    Genes genes{};
    for (std::size_t gene = 0; gene < geneCount; ++gene) {
        genes[gene] = geneSpecs[gene].usualLevel;
    }
    return genes;
}

/// As Dolan writes a genome: a letter from A for each gene.
inline QString lettersOf(const Genes& genes) {
    QString letters;
    for (const std::uint8_t level : genes) {
        letters += QChar(u'A' + level);
    }
    return letters;
}

} // namespace lifebench::floys
