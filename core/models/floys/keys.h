#pragma once

#include "core/parameters/key.h"

namespace lifebench::floys::keys {

constexpr Key<double> acceleration{"acceleration"};
constexpr Key<double> bounceSpeed{"bounce_speed"};
constexpr Key<double> centerAttraction{"center_attraction"};
constexpr Key<double> collisionDistance{"collision_distance"};
constexpr Key<Choice> colorBy{"color_by"};
constexpr Key<Choice> colors{"colors"};
constexpr Key<int> count{"count"};
constexpr Key<int> delay{"delay"};
constexpr Key<double> depth{"depth"};
constexpr Key<int> dimensions{"dimensions"};
constexpr Key<double> energyWeight{"energy_weight"};
constexpr Key<bool> evolving{"evolving"};
constexpr Key<double> freeWill{"free_will"};
constexpr Key<int> generationSteps{"generation_steps"};
constexpr Key<double> height{"height"};
constexpr Key<double> initialSpeed{"initial_speed"};
constexpr Key<double> margin{"margin"};
constexpr Key<double> maxSpeed{"max_speed"};
constexpr Key<bool> neighborLines{"neighbor_lines"};
constexpr Key<int> neighbors{"neighbors"};
constexpr Key<double> safetyWeight{"safety_weight"};
constexpr Key<int> sampleInterval{"sample_interval"};
constexpr Key<double> size{"size"};
constexpr Key<int> strangerStartEnergy{"stranger_start_energy"};
constexpr Key<int> strangers{"strangers"};
constexpr Key<Choice> variant{"variant"};
constexpr Key<double> width{"width"};

} // namespace lifebench::floys::keys
