#pragma once

#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

/// The living and the counters: all that later generations depend on.
QByteArray packLiving(const Lineage& lineage);

QByteArray packLineage(const Lineage& lineage);

/// Throws InputError if the bytes are damaged.
Lineage unpackLineage(const QByteArray& bytes);

} // namespace lifebench::creatures
