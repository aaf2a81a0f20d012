#include "core/models/ecosystem/habitat.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/keys.h"

namespace lifebench::ecosystem {

Habitat Habitat::from(const Parameters& parameters) {
    constexpr float coreShare = 0.3F;
    const auto single = [&](Key<double> key) { return static_cast<float>(parameters.real(key)); };
    const auto energy = [&](Key<double> key, double factor = 1) {
        return static_cast<Energy>(std::llround(parameters.real(key) * factor * energyUnit));
    };
    const float radius = single(keys::radius);
    return {.physics = {.species = bodyKinds,
                        .width = single(keys::width),
                        .height = single(keys::height),
                        .depth = 0,
                        .law = forces::Law::Core,
                        .boundary = forces::Boundary::Wrap,
                        .update = forces::Update::Together,
                        .decay = 1,
                        .minDistance = 1,
                        .forceScale = single(keys::forceScale),
                        .friction = single(keys::friction),
                        .maxSpeed = single(keys::maxSpeed),
                        .dt = 1,
                        .centerPull = 0,
                        .wallMargin = 0,
                        .wallPush = 0,
                        .noise = 0,
                        .sampleInterval = parameters.integer(keys::sampleInterval),
                        .radiiDiffer = false,
                        .largestRadius = radius,
                        .rules = std::vector(bodyKinds * bodyKinds, forces::PairRule{1, radius, coreShare * radius})},
            .layout = model().info().parameters.chosen<GroundLayout>(parameters, keys::ground),
            .regrowth = energy(keys::regrowth),
            .richRegrowth = energy(keys::regrowth, parameters.real(keys::richness)),
            .foodCapacity = energy(keys::foodCapacity),
            .graze = energy(keys::graze),
            .bite = energy(keys::bite),
            .biteYield = parameters.real(keys::biteYield),
            .biteReach = single(keys::biteReach),
            .upkeep = energy(keys::upkeep),
            .particleUpkeep = energy(keys::particleUpkeep),
            .lifespan = parameters.integer(keys::lifespan),
            .mutation = {parameters.real(keys::mutationRate), parameters.real(keys::mutationSize)},
            .maxParticles = static_cast<std::size_t>(parameters.integer(keys::maxParticles))};
}

} // namespace lifebench::ecosystem
