#pragma once

#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

/// Version 2 added each body's value under a formula, the champions' conditions as settings, and the census.
constexpr SectionKind lineageSection{"lineage", 2};

/// See Population::packInto.
QByteArray packLineage(const Lineage& lineage, bool whole);

/// `goal` is the run's `fitness`, and `objectives` their count. Throws InputError if the bytes are damaged.
Lineage unpackLineage(const StateSection& section, const QString& goal, std::size_t objectives);

} // namespace lifebench::creatures
