#pragma once

#include "core/models/particles/rule_tables.h"
#include "core/run/run.h"
#include "tests/support/scenes.h"

namespace lifebench::testing {

/// A world of any law, boundary and shape, from far thinner than the radius to far wider.
inline Preset randomWorld(Seed seed) {
    Random random(seed, {});
    const auto pick = [&](const QStringList& options) {
        return options[random.below(static_cast<std::uint32_t>(options.size()))];
    };
    const QStringList sizes{"3", "50", "159", "161", "250", "800", "2000", "30000"};
    Preset preset = particlePreset(
        {"law=" + pick({"linear", "exponential", "core", "constant", "soft_core", "soft_core_flat"}),
         "boundary=" + pick({"bounce", "wrap", "clamp"}), "width=" + pick(sizes), "height=" + pick(sizes),
         "count=" + pick({"1", "2", "17", "150", "400"}), "species=" + pick({"1", "3", "32"}),
         "radius=" + pick({"0.5", "20", "80", "80", "500"}), "core=" + pick({"0", "0.3", "0.8", "1"}),
         "decay=" + pick({"0.01", "0.4", "1"}), "min_distance=" + pick({"0", "1", "10"}),
         "max_speed=" + pick({"0", "4"}), "dt=" + pick({"0.5", "1", "2"}), "center_pull=" + pick({"0", "0.001"}),
         "friction=" + pick({"0.5", "0.82", "1"})},
        seed);
    for (const char* key : {"radii", "inner_radii"}) {
        if (random.below(3) == 0) {
            preset.change({{key, particles::randomTable(preset.parameters, key, random.next())}});
        }
    }
    return preset;
}

/// The same in three dimensions, and half of the time with masses.
inline Preset randomBox(Seed seed) {
    Preset preset = randomWorld(seed);
    Random random(seed, {1});
    const std::array depths{3.0, 50.0, 159.0, 161.0, 250.0, 800.0};
    preset.change({{"dimensions", 3.0}, {"depth", depths[random.below(depths.size())]}});
    preset.change({{"wall_margin", seed % 2 == 0 ? 0.0 : 40.0}});
    if (random.chance(0.5)) {
        NumberList masses(static_cast<std::size_t>(preset.parameters.integer("species")));
        std::ranges::generate(masses, [&] { return random.uniform(0.5, 4); });
        preset.change({{"masses", masses}});
    }
    return preset;
}

/// A run that starts from these rows of id, species, x, y, vx and vy, and in a box z and vz.
inline Run runFrom(const Preset& preset, std::vector<double> cells) {
    Run run(preset);
    run.apply(
        preset.model->replacement({run.simulation().population().columns, std::move(cells)}, preset.parameters).event);
    return run;
}

} // namespace lifebench::testing
