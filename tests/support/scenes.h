#pragma once

#include "core/models/particles/particle_model.h"
#include "core/run/run.h"

#include <cmath>

namespace lifebench::testing {

/// A preset with these `KEY=VALUE` settings.
inline Preset presetWith(const Model& model, const QStringList& settings, Seed seed = defaultSeed) {
    Changes changes;
    for (const QString& setting : settings) {
        changes.push_back(changeFromText(model.info().parameters, setting));
    }
    return Preset::of(model, changes, seed);
}

inline Preset particlePreset(const QStringList& settings = {}, Seed seed = defaultSeed) {
    return presetWith(particles::model(), settings, seed);
}

inline void advance(Run& run, Step steps) {
    for (Step step = 0; step < steps; ++step) {
        run.advance();
    }
}

inline QString hashAfter(const Preset& preset, Step steps) {
    Run run(preset);
    advance(run, steps);
    return run.simulation().hash();
}

/// The benchmark's scene: 80 neighbours each, which at 100,000 particles is a square of 5,013 px or a cube of 1,389.
inline Preset uniformScene(int count, std::size_t axes = 2) {
    Preset preset = particlePreset({"law=core", "boundary=wrap", "species=6", "radius=80"});
    const double side =
        std::round(axes == 2 ? 5013 * std::sqrt(count / 100'000.0) : 1389 * std::cbrt(count / 100'000.0));
    preset.change({{"count", static_cast<double>(count)}, {"width", side}, {"height", side}});
    if (axes == 3) {
        preset.change({{"dimensions", 3.0}, {"depth", side}});
    }
    return preset;
}

} // namespace lifebench::testing
