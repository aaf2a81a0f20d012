#include "core/models/floys/flock_settings.h"
#include "core/evolution/keys.h"
#include "core/models/floys/keys.h"

namespace lifebench::floys {
namespace {

float singleAt(const Parameters& parameters, const QString& key) {
    return static_cast<float>(parameters.real(key));
}

Traits sharedTraits(const Parameters& parameters) {
    Traits traits = traitsOf(usualGenes());
    traits[MaxSpeed] = singleAt(parameters, keys::maxSpeed);
    traits[BounceSpeed] = singleAt(parameters, keys::bounceSpeed);
    traits[Approach] = traits[Retreat] = singleAt(parameters, keys::acceleration);
    traits[CenterAttraction] = singleAt(parameters, keys::centerAttraction);
    traits[CollisionDistance] = singleAt(parameters, keys::collisionDistance);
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
    : article(parameters.choice(keys::variant) == u"article"), evolving(parameters.flag(keys::evolving)),
      dimensions(static_cast<std::size_t>(parameters.integer(keys::dimensions))),
      size{singleAt(parameters, keys::width), singleAt(parameters, keys::height),
           dimensions == 3 ? singleAt(parameters, keys::depth) : 0},
      neighbors(static_cast<std::size_t>(parameters.integer(keys::neighbors))),
      freeWill(parameters.real(keys::freeWill)), traits(sharedTraits(parameters)), localEnergy(article ? 100 : 200),
      strangerEnergy(evolving ? singleAt(parameters, keys::strangerStartEnergy) : 100),
      sampleInterval(parameters.integer(keys::sampleInterval)),
      generationSteps(parameters.integer(keys::generationSteps)), energyWeight(parameters.real(keys::energyWeight)),
      safetyWeight(parameters.real(keys::safetyWeight)), mutationRate(parameters.real(evolution::keys::mutationRate)),
      diagnoses(parameters.flag(evolution::keys::diagnostics)), algorithm(parameters) {}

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
