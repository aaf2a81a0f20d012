#pragma once

#include "core/run/model.h"

namespace lifebench::ecosystem {

class World;

const Model& model();

/// That of a simulation which this model made.
const World& worldOf(const Simulation& simulation);

} // namespace lifebench::ecosystem
