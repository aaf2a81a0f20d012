#pragma once

#include "core/forces/bodies.h"
#include "core/forces/coefficients.h"
#include "core/forces/strips.h"

#include <optional>

namespace lifebench::forces {

/// One summation of forces: on each of `moved`, from all of `sources`.
struct ForcePass {
    [[nodiscard]] float radius() const { return onlyPair ? settings.rule(*onlyPair).radius : settings.largestRadius; }

    const Settings& settings;
    const Coefficients& coefficients;
    const Strips& moved;
    const Strips& sources;
    std::optional<SpeciesPair> onlyPair; ///< Set when each side holds a single species.
    const Bodies* bodies = nullptr;
    const std::uint32_t* bodyInSlot = nullptr; ///< With `bodies`. It may be read up to a block past the last slot.
};

template <std::size_t Axes> using BlockForces = std::array<BlockValues, Axes>;

/// The forces on a block of `pass.moved`. Every instruction set gives the same bits.
template <std::size_t Axes> BlockForces<Axes> sumForces(const ForcePass& pass, Block block);

} // namespace lifebench::forces
