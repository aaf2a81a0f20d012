#pragma once

#include "core/parameters/parameters.h"
#include "core/support/random.h"

namespace lifebench::particles {

/// Keeps the number of species, the count, and every list and table that has an entry per species in step.
/// The `given` keys stand, and the others follow. Throws InputError if the given ones disagree.
void fitSpeciesTables(Parameters& parameters, const QStringList& given, Seed seed);

/// What `radii`, `inner_radii`, `pair_order` or `species_counts` amounts to while it is unset.
Value impliedValue(const Parameters& parameters, const QString& key);

} // namespace lifebench::particles
