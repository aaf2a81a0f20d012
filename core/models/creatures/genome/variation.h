#pragma once

#include "core/models/creatures/mechanics/genome.h"
#include "core/support/random.h"

namespace lifebench::creatures {

// Given valid bodies, each of these returns a valid body.

/// A small body whose muscles are about at rest, as the first generation has them.
Genome randomGenome(Random& random);
/// Any count of joints, any plan, and each gene from its whole range: all that mutation can reach.
Genome genomeFromWholeRanges(Random& random);

/// The first parent, with each of the period, the joints and the muscles that both have taken from the second half the
/// time.
Genome crossover(const Genome& first, const Genome& second, Random& random);

/// Changes every gene a little, and now and then the body's plan. `rate` scales every size and chance.
Genome mutated(const Genome& genome, double rate, Random& random);

/// Adds a muscle that is about at rest where the joints are, with random genes. The body may become invalid.
void addMuscle(Genome& genome, std::size_t a, std::size_t b, Random& random);

} // namespace lifebench::creatures
