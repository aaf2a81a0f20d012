#include "core/models/floys/flock_settings.h"

namespace lifebench::floys {
namespace {

float singleAt(const Parameters& parameters, const QString& key) {
    return static_cast<float>(parameters.real(key));
}

Traits sharedTraits(const Parameters& parameters) {
    Traits traits = traitsOf(usualGenes());
    traits[MaxSpeed] = singleAt(parameters, "max_speed");
    traits[BounceSpeed] = singleAt(parameters, "bounce_speed");
    traits[Approach] = traits[Retreat] = singleAt(parameters, "acceleration");
    traits[CenterAttraction] = singleAt(parameters, "center_attraction");
    traits[CollisionDistance] = singleAt(parameters, "collision_distance");
    traits[NearAsStranger] = -30; // Dolan's evolving applet has -40.
    return traits;
}

Behavior behavior(Label name, double collision, double acceleration, double center, double maxSpeed, double bounce) {
    return {name,
            {{"collision_distance", collision},
             {"acceleration", acceleration},
             {"center_attraction", center},
             {"max_speed", maxSpeed},
             {"bounce_speed", bounce}}};
}

} // namespace

FlockSettings::FlockSettings(const Parameters& parameters)
    : article(parameters.choice("variant") == u"article"), evolving(parameters.flag("evolving")),
      dimensions(static_cast<std::size_t>(parameters.integer("dimensions"))),
      size{singleAt(parameters, "width"), singleAt(parameters, "height"),
           dimensions == 3 ? singleAt(parameters, "depth") : 0},
      neighbors(static_cast<std::size_t>(parameters.integer("neighbors"))), freeWill(parameters.real("free_will")),
      traits(sharedTraits(parameters)), localEnergy(article ? 100 : 200),
      strangerEnergy(evolving ? singleAt(parameters, "stranger_start_energy") : 100),
      sampleInterval(parameters.integer("sample_interval")), generationSteps(parameters.integer("generation_steps")),
      energyWeight(parameters.real("energy_weight")), safetyWeight(parameters.real("safety_weight")),
      mutationRate(parameters.real("mutation_rate")), strategy(parameters) {}

const std::vector<Behavior>& behaviors() {
    static const std::vector<Behavior> rows{
        behavior({QT_TRANSLATE_NOOP("Label", "Default")}, 200, 0.3, 0.1, 5, 0.8),
        behavior({QT_TRANSLATE_NOOP("Label", "Calm")}, 200, 0.05, 0.05, 3, 0.5),
        behavior({QT_TRANSLATE_NOOP("Label", "Busy")}, 200, 0.6, 0.2, 5, 0.8),
        behavior({QT_TRANSLATE_NOOP("Label", "Frantic")}, 100, 0.9, 0.4, 10, 2.0),
    };
    return rows;
}

} // namespace lifebench::floys
