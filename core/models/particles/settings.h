#pragma once

#include "core/forces/settings.h"
#include "core/models/particles/particle.h"
#include "core/parameters/changes.h"

namespace lifebench::particles {

Settings settingsOf(const Parameters& parameters);

/// The sides at which a world with this many times the particles is as dense.
Changes sidesFor(double factor, const Parameters& parameters);

} // namespace lifebench::particles
