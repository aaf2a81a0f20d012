#pragma once

#include "core/models/creatures/mechanics/genome.h"

#include <QStringList>

namespace lifebench::creatures {

/// `parent` without the joints that `child` lacks, so that equal numbers mean the same joint in both.
Genome alignedWith(const Genome& child, Genome parent);

/// What differs, a phrase each: changes of plan first, and then the genes that moved most.
QStringList differences(const Genome& child, const Genome& parent);

} // namespace lifebench::creatures
