#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lifebench {

/// An instruction set that the kernels were compiled for.
struct SimdTarget {
    std::int64_t id = 0;
    std::string name;
};

/// The targets that this processor runs, widest first. The last is portable C++.
const std::vector<SimdTarget>& simdTargets();

/// Makes every kernel use `target`. Call it while no simulation is stepping.
void useSimdTarget(const SimdTarget& target);

/// Chooses the portable target if LIFEBENCH_SIMD is `off`.
void applySimdEnvironment();

} // namespace lifebench
