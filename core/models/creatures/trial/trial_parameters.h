#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::creatures {

/// The main choices: the physics, the environment, the goal and the kind of ground.
std::vector<ParameterSpec> trialParameters();

/// The details of the world and of its physics.
std::vector<ParameterSpec> worldParameters();

} // namespace lifebench::creatures
