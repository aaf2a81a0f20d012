#pragma once

// What the models share for Event::nudge.

#include "core/run/simulation.h"

namespace lifebench {

inline InputError nobodyToNudge() {
    return InputError(Core::tr("there is nobody to nudge"));
}

/// For Model::describe.
inline QString nudgeText() {
    return Core::tr("One individual was nudged");
}

/// A place between 0 and `size`, moved towards the middle by a hundredth of a pixel, or by the least that it can be.
inline float nudgedWithin(float place, float size) {
    constexpr float nudge = 0.01F;
    return place < size / 2 ? std::max(place + nudge, std::nextafter(place, size))
                            : std::min(place - nudge, std::nextafter(place, 0.0F));
}

} // namespace lifebench
