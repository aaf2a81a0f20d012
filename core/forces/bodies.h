#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace lifebench::forces {

constexpr std::size_t bodyKinds = 3;
constexpr std::size_t strangerColumn = bodyKinds;

/// How each kind of particle in one body is moved by that body's own kinds, and by any particle of another body.
using BodyRules = std::array<std::array<float, bodyKinds + 1>, bodyKinds>;

/// Particles that belong to bodies, each of which has rules of its own. A particle's species is its kind.
/// The world is a plane under the core law, with one radius, and its settings give every rule as 1.
struct Bodies {
    std::vector<std::uint32_t> ofParticle; ///< By its place in the list of particles.
    std::vector<BodyRules> rules;
};

} // namespace lifebench::forces
