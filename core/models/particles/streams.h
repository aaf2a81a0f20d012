#pragma once

#include <cstdint>

namespace lifebench::particles {

/// The first key of each of the model's random streams. The values are part of every result.
enum Stream : std::uint8_t {
    RulesStream = 1,
    StartStream = 2, // 3 is the kernel's noise.
    CohesionStream = 4,
    RecipeStream = 5,
    HandStream = 6
};

} // namespace lifebench::particles
