#pragma once

#include "core/run/model.h"

namespace lifebench::particles {

/// A world of particles, in a plane or a box.
class ParticleSimulation : public Simulation {
public:
    static std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed);
    static std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed, const QByteArray& state);

    /// The event that puts the particles of this table in place of all others. Throws InputError unless they fit.
    static Event replacementEvent(const DataTable& population, const Parameters& parameters);

    /// As Model::describe.
    static QString describe(const Event& event);

    /// What takes back an `add` or `erase` that is about to be done.
    [[nodiscard]] virtual Event inverseOf(const Event& event) const = 0;
};

} // namespace lifebench::particles
