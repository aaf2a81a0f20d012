#pragma once

#include "core/parameters/key.h"

namespace lifebench::ecosystem::keys {

constexpr Key<double> bite{"bite"};
constexpr Key<double> biteReach{"bite_reach"};
constexpr Key<double> biteYield{"bite_yield"};
constexpr Key<QString> design{"design"};
constexpr Key<double> foodCapacity{"food_capacity"};
constexpr Key<double> foodShade{"food_shade"};
constexpr Key<double> forceScale{"force_scale"};
constexpr Key<int> founders{"founders"};
constexpr Key<double> friction{"friction"};
constexpr Key<double> graze{"graze"};
constexpr Key<Choice> ground{"ground"};
constexpr Key<double> height{"height"};
constexpr Key<int> lifespan{"lifespan"};
constexpr Key<int> maxParticles{"max_particles"};
constexpr Key<double> maxSpeed{"max_speed"};
constexpr Key<double> mutationRate{"mutation_rate"};
constexpr Key<double> mutationSize{"mutation_size"};
constexpr Key<double> particleUpkeep{"particle_upkeep"};
constexpr Key<double> radius{"radius"};
constexpr Key<double> regrowth{"regrowth"};
constexpr Key<double> richness{"richness"};
constexpr Key<int> sampleInterval{"sample_interval"};
constexpr Key<double> size{"size"};
constexpr Key<double> upkeep{"upkeep"};
constexpr Key<double> width{"width"};

} // namespace lifebench::ecosystem::keys
