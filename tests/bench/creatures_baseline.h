#pragma once

#include "core/models/creatures/mechanics/genome.h"

namespace lifebench::bench {

/// The plain program that trials are measured against: the model written down as it reads, on flat ground.
double plainTrial(const creatures::Genome& genome);

} // namespace lifebench::bench
