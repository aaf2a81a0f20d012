#pragma once

#include "core/evolution/algorithm.h"
#include "core/evolution/population.h"
#include "core/evolution/selection_preview.h"

namespace lifebench::problems {

constexpr int maxPopulation = 100'000;
constexpr int maxLength = 10'000;
constexpr std::size_t bitsInWord = 64;

using evolution::GeneKind;

/// Bits, from the lowest of the first word and with the spare ones 0. Every other kind of gene is among the reals.
/// It is its own descriptor.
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
    GeneKind kind = GeneKind::Bits;
    std::vector<double> low{}; ///< The range of each gene.
    std::vector<double> high{};

    static Shape bits(std::size_t length) { return alike(length, GeneKind::Bits, 0, 1); }
    /// The numbers from 0, in any order.
    static Shape permutation(std::size_t length) {
        return alike(length, GeneKind::Permutation, 0, static_cast<double>(length - 1));
    }
    static Shape alike(std::size_t length, GeneKind kind, double low, double high) {
        return {length, kind, std::vector(length, low), std::vector(length, high)};
    }

    [[nodiscard]] bool isBits() const { return kind == GeneKind::Bits; }
    /// Whether a gene is a place on an axis.
    [[nodiscard]] bool isNumeric() const { return kind == GeneKind::Reals || kind == GeneKind::Integers; }
    [[nodiscard]] double range(std::size_t gene) const { return high[gene] - low[gene]; }
    /// The nearest value that the gene can have.
    [[nodiscard]] double nearest(std::size_t gene, double value) const {
        return std::clamp(kind == GeneKind::Reals ? value : std::round(value) + 0.0, low[gene], high[gene]);
    }

    /// Every gene at its lowest.
    [[nodiscard]] Genome blank() const {
        return isBits() ? Genome{.bits = std::vector<std::uint64_t>((length + bitsInWord - 1) / bitsInWord)}
                        : Genome{.reals = low};
    }
    [[nodiscard]] evolution::Bounds bounds() const { return {low, high, kind}; }
    [[nodiscard]] bool holds(const Genome& genome) const;

    /// The bits of the last word that are genes.
    [[nodiscard]] std::uint64_t lastWordMask() const {
        return ~std::uint64_t{0} >> (bitsInWord - length % bitsInWord) % bitsInWord;
    }
    [[nodiscard]] double geneOf(const Genome& genome, std::size_t gene) const {
        return isBits() ? static_cast<double>(bitAt(genome, gene)) : genome.reals[gene];
    }
    /// x1, x2 and so on.
    [[nodiscard]] QStringList geneNames() const {
        QStringList names;
        for (std::size_t gene = 1; gene <= length; ++gene) {
            names << u'x' + QString::number(gene);
        }
        return names;
    }

    bool operator==(const Shape&) const = default;
};

/// The place of the first gene of a permutation that repeats an earlier one, or else its length.
std::size_t firstRepeat(std::span<const double> order);

/// An individual: one attempt at a problem.
struct Solution : evolution::Member {
    struct Parent {
        std::int64_t id = -1; ///< -1 if there is none.
        double fitness = 0;
    };

    Genome genome;
    double score = 0;
    std::array<Parent, 2> parents{};
    std::vector<double> objectives{}; ///< Empty unless there are several. All are maximised, and the first is `score`.

    [[nodiscard]] double fitness() const { return score; }
};

using SolutionPtr = std::shared_ptr<const Solution>;

using Solutions = evolution::Population<Solution>;

} // namespace lifebench::problems
