#pragma once

#include "core/evolution/population.h"
#include "core/evolution/selection_preview.h"

namespace lifebench::problems {

constexpr int maxPopulation = 100'000;
constexpr int maxLength = 10'000;
constexpr std::size_t bitsInWord = 64;

/// Bits, from the lowest of the first word and with the spare ones 0, or else reals. It is its own descriptor.
using Genome = evolution::Descriptor;

inline bool bitAt(const Genome& genome, std::size_t gene) {
    return (genome.bits[gene / bitsInWord] >> gene % bitsInWord & 1U) != 0;
}

inline void flipBit(Genome& genome, std::size_t gene) {
    genome.bits[gene / bitsInWord] ^= std::uint64_t{1} << gene % bitsInWord;
}

/// What a genome of a problem looks like.
struct Shape {
    std::size_t length = 0;
    bool isReal = false;
    double low = 0; ///< The range of each gene.
    double high = 1;

    /// Every bit 0, or every real at its lowest.
    [[nodiscard]] Genome blank() const {
        return isReal ? Genome{.reals = std::vector(length, low)}
                      : Genome{.bits = std::vector<std::uint64_t>((length + bitsInWord - 1) / bitsInWord)};
    }
    [[nodiscard]] evolution::Bounds bounds() const { return {std::vector(length, low), std::vector(length, high)}; }

    /// The bits of the last word that are genes.
    [[nodiscard]] std::uint64_t lastWordMask() const {
        return ~std::uint64_t{0} >> (bitsInWord - length % bitsInWord) % bitsInWord;
    }
    [[nodiscard]] double geneOf(const Genome& genome, std::size_t gene) const {
        return isReal ? genome.reals[gene] : static_cast<double>(bitAt(genome, gene));
    }
    /// x1, x2 and so on.
    [[nodiscard]] QStringList geneNames() const {
        QStringList names;
        for (std::size_t gene = 1; gene <= length; ++gene) {
            names << u'x' + QString::number(gene);
        }
        return names;
    }
};

/// An individual: one attempt at a problem.
struct Solution : evolution::Member {
    struct Parent {
        std::int64_t id = -1; ///< -1 if there is none.
        double fitness = 0;
    };

    Genome genome;
    double score = 0;
    std::array<Parent, 2> parents{};

    [[nodiscard]] double fitness() const { return score; }
};

using SolutionPtr = std::shared_ptr<const Solution>;

using Solutions = evolution::Population<Solution>;

} // namespace lifebench::problems
