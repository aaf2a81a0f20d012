#pragma once

#include "core/parameters/key.h"

namespace lifebench::creatures::keys {

constexpr Key<Choice> arithmetic{"arithmetic"};
constexpr Key<bool> bothPhysics{"both_physics"};
constexpr Key<QString> draft{"draft"};
constexpr Key<Choice> environment{"environment"};
constexpr Key<QString> fitness{"fitness"};
constexpr Key<double> gravity{"gravity"};
constexpr Key<double> grip{"grip"};
constexpr Key<double> groundFriction{"ground_friction"};
constexpr Key<double> muscleSpeed{"muscle_speed"};
constexpr Key<Choice> physics{"physics"};
constexpr Key<Choice> scoring{"scoring"};
constexpr Key<bool> selfCollision{"self_collision"};
constexpr Key<double> settleTime{"settle_time"};
constexpr Key<double> slopeAngle{"slope_angle"};
constexpr Key<Table> terrain{"terrain"};
constexpr Key<Choice> terrainKind{"terrain_kind"};
constexpr Key<int> terrainSeed{"terrain_seed"};
constexpr Key<double> terrainSize{"terrain_size"};
constexpr Key<int> terrains{"terrains"};
constexpr Key<bool> wholeRanges{"whole_ranges"};

} // namespace lifebench::creatures::keys
