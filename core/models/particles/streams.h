#pragma once

#include <cstdint>

namespace lifebench::particles {

/// The first key of each of the model's random streams. The values are part of every result.
enum Stream : std::uint8_t { RulesStream = 1, StartStream, NoiseStream, CohesionStream, RecipeStream, HandStream };

} // namespace lifebench::particles
