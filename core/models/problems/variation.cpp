#include "core/models/problems/variation.h"

#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/models/problems/problem_model.h"

#include <numeric>

namespace lifebench::problems {
namespace {

/// The bits of this word that belong to the genes before `cut`.
std::uint64_t maskBefore(std::size_t cut, std::size_t word) {
    const std::size_t count = cut - std::min(cut, word * bitsInWord);
    return count >= bitsInWord ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// How many of the rising `values` are at most `limit`, which is below the last. For a random limit, the branches of
/// std::upper_bound cannot be foreseen, and cost more than the rest of a mutation.
std::size_t countUpTo(std::span<const double> values, double limit) {
    std::size_t count = 0;
    for (std::size_t left = values.size(); left > 1; left -= left / 2) {
        count += left / 2 * static_cast<std::size_t>(values[count + left / 2 - 1] <= limit);
    }
    return count;
}

/// Davis's order crossover: a stretch of `order` stays, and the rest follows it in the order of the other.
void crossOrders(std::vector<double>& order, std::span<const double> other, Random& random) {
    const auto count = static_cast<std::uint32_t>(order.size());
    const std::uint32_t first = random.below(count);
    const std::uint32_t end = first + 1 + random.below(count - 1);
    const auto wrapped = [count](std::uint32_t place) { return place % count; };
    std::vector<bool> stays(count);
    for (std::uint32_t place = first; place < end; ++place) {
        stays[static_cast<std::size_t>(order[wrapped(place)])] = true;
    }
    for (std::uint32_t from = end, to = end; from < end + count; ++from) {
        if (const double item = other[wrapped(from)]; !stays[static_cast<std::size_t>(item)]) {
            order[wrapped(to++)] = item;
        }
    }
}

} // namespace

bool variesByPolynomials(const Parameters& parameters) {
    const QString& chosen = parameters.choice(keys::variation);
    return (chosen == u"auto" ? aimOf(parameters).objectives > 1 : chosen == u"polynomial") &&
           shapeOf(parameters).kind == GeneKind::Reals;
}

Variation::Variation(const Parameters& parameters)
    : m_shape(shapeOf(parameters)),
      m_crossover(model().info().parameters.chosen<Crossover>(parameters, keys::crossoverKind)),
      m_byPolynomials(variesByPolynomials(parameters)), m_power(parameters.real(keys::distributionIndex) + 1),
      m_mutationSize(parameters.real(keys::mutationSize)), m_changeWithin(m_shape.length) {
    const double chance =
        std::min(1.0, parameters.real(evolution::keys::mutationRate) / static_cast<double>(m_shape.length));
    for (double sofar = 0; double& within : m_changeWithin) {
        within = sofar += (1 - sofar) * chance;
    }
}

Genome Variation::drawn(Random& random) const {
    Genome genome = m_shape.blank();
    if (m_shape.kind == GeneKind::Permutation) {
        std::iota(genome.reals.begin(), genome.reals.end(), 0.0);
        random.shuffle(genome.reals);
        return genome;
    }
    const double margin = m_shape.kind == GeneKind::Integers ? 0.5 : 0; // So that the ends are as likely as the rest.
    for (std::size_t gene = 0; gene < genome.reals.size(); ++gene) {
        genome.reals[gene] =
            m_shape.nearest(gene, random.uniform(m_shape.low[gene] - margin, m_shape.high[gene] + margin));
    }
    for (std::size_t index = 0; std::uint64_t & word : genome.bits) {
        word = random.next() & maskBefore(m_shape.length, index++);
    }
    return genome;
}

void Variation::cross(Genome& genome, const Genome& other, Random& random) const {
    if (m_shape.kind == GeneKind::Permutation) {
        crossOrders(genome.reals, other.reals, random);
    } else if (m_byPolynomials) {
        blendGenes(genome, other, random);
    } else {
        swapGenes(genome, other, random);
    }
}

void Variation::swapGenes(Genome& genome, const Genome& other, Random& random) const {
    // The other's genes are taken between two cuts. A genome too short for a cut has that cut at its end.
    const auto gaps = static_cast<std::uint32_t>(m_shape.length - 1);
    std::array cuts{m_shape.length, m_shape.length};
    if (m_crossover != Crossover::Uniform && gaps > 0) {
        cuts[0] = 1 + random.below(gaps);
    }
    if (m_crossover == Crossover::TwoPoint && gaps > 1) {
        cuts[1] = 1 + (cuts[0] + random.below(gaps - 1)) % gaps;
    }
    for (std::size_t word = 0; word * bitsInWord < m_shape.length; ++word) {
        const std::uint64_t taken =
            m_crossover == Crossover::Uniform ? random.next() : maskBefore(cuts[0], word) ^ maskBefore(cuts[1], word);
        if (m_shape.isBits()) {
            genome.bits[word] ^= (genome.bits[word] ^ other.bits[word]) & taken;
            continue;
        }
        for (std::size_t gene = word * bitsInWord; gene < std::min((word + 1) * bitsInWord, m_shape.length); ++gene) {
            genome.reals[gene] = (taken >> gene % bitsInWord & 1U) != 0 ? other.reals[gene] : genome.reals[gene];
        }
    }
}

/// Deb and Agrawal's simulated binary crossover: one of its two children, from a distribution cut at the gene's bound.
void Variation::blendGenes(Genome& genome, const Genome& other, Random& random) const {
    struct Blend {
        std::size_t gene;
        double middle;
        double halfGap; ///< Signed towards the bound.
    };
    std::vector<Blend> blends;
    std::vector<double> spreads;
    blends.reserve(m_shape.length);
    spreads.reserve(m_shape.length);
    for (std::size_t gene = 0; gene < m_shape.length; ++gene) {
        if (random.chance(0.5) && genome.reals[gene] != other.reals[gene]) {
            const double middle = (genome.reals[gene] + other.reals[gene]) / 2;
            const double toBound = (random.chance(0.5) ? m_shape.low[gene] : m_shape.high[gene]) - middle;
            const double halfGap = std::abs(genome.reals[gene] - other.reals[gene]) / 2;
            const double widest = halfGap > 0 ? std::max(1.0, std::abs(toBound) / halfGap) : 1;
            const double mass = random.uniform() * (2 - portable::pow(1 / widest, m_power));
            blends.push_back({gene, middle, std::copysign(halfGap, toBound)});
            spreads.push_back(mass <= 1 ? mass : 1 / (2 - mass));
        }
    }
    portable::raiseAll(spreads, 1 / m_power);
    for (std::size_t index = 0; const Blend& blend : blends) {
        genome.reals[blend.gene] = m_shape.nearest(blend.gene, blend.middle + spreads[index++] * blend.halfGap);
    }
}

void Variation::mutate(Genome& genome, Random& random) const {
    // One draw gives the distance to the next gene that changes, which is far quicker than a draw for each.
    for (std::size_t gene = 0; gene < m_shape.length; ++gene) {
        const double draw = random.uniform();
        if (draw >= m_changeWithin[m_shape.length - 1 - gene]) {
            return;
        }
        gene += countUpTo(m_changeWithin, draw);
        mutateGene(genome, gene, random);
    }
}

void Variation::mutateGene(Genome& genome, std::size_t gene, Random& random) const {
    if (m_shape.isBits()) {
        flipBit(genome, gene);
    } else if (m_shape.kind == GeneKind::Permutation) {
        const std::size_t other =
            (gene + 1 + random.below(static_cast<std::uint32_t>(m_shape.length - 1))) % m_shape.length;
        std::ranges::reverse(std::span(genome.reals).first(std::max(gene, other) + 1).subspan(std::min(gene, other)));
    } else {
        genome.reals[gene] = m_shape.nearest(gene, genome.reals[gene] + stepFrom(gene, genome.reals[gene], random));
    }
}

double Variation::stepFrom(std::size_t gene, double value, Random& random) const {
    const double range = m_shape.range(gene);
    if (m_byPolynomials) { // Deb and Goyal's, scaled so that it ends at the bound.
        const double toBound = (random.chance(0.5) ? m_shape.low[gene] : m_shape.high[gene]) - value;
        const double beyond = portable::pow(1 - std::abs(toBound) / range, m_power);
        return std::copysign(range * (1 - portable::pow(random.uniform(beyond, 1), 1 / m_power)), toBound);
    }
    const double step = m_mutationSize * range * random.normal();
    if (m_shape.kind == GeneKind::Reals) {
        return step;
    }
    // A whole number always changes, so at a bound it turns back.
    const double whole = std::copysign(std::max(1.0, std::abs(step)), step);
    return m_shape.nearest(gene, value + whole) == value ? -whole : whole;
}

} // namespace lifebench::problems
