#include "core/models/problems/solution.h"

namespace lifebench::problems {

std::size_t firstRepeat(std::span<const double> order) {
    std::vector<bool> seen(order.size());
    std::size_t gene = 0;
    for (; gene < order.size() && !seen[static_cast<std::size_t>(order[gene])]; ++gene) {
        seen[static_cast<std::size_t>(order[gene])] = true;
    }
    return gene;
}

bool Shape::holds(const Genome& genome) const {
    if (isBits()) {
        return genome.reals.empty() && genome.bits.size() == blank().bits.size() &&
               genome.bits.back() <= lastWordMask();
    }
    if (!genome.bits.empty() || genome.reals.size() != length) {
        return false;
    }
    for (std::size_t gene = 0; gene < length; ++gene) {
        if (genome.reals[gene] != nearest(gene, genome.reals[gene])) {
            return false;
        }
    }
    return kind != GeneKind::Permutation || firstRepeat(genome.reals) == length;
}

} // namespace lifebench::problems
