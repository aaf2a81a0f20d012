#pragma once

#include "core/models/creatures/mechanics/simd_batch.h"

namespace lifebench::creatures::oracle {

/// The original physics for one body at a time, with no vectors, from birth. Returns false if it breaks.
bool advance(Body& body, const Genome& genome, const Physics& physics, StepSpan steps);

} // namespace lifebench::creatures::oracle
