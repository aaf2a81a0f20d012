#include "core/models/creatures/mechanics/simd_batch.h"
#include "core/models/creatures/mechanics/surroundings.h"

#include <bit>
#include <cstdint>
#include <utility>

#include "core/support/simd_targets.h"

#define LIFEBENCH_NUMBER_LANES double_lanes
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/creatures/mechanics/strict_double.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/models/creatures/mechanics/strict-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE {
namespace {

SimdBatch* newStrictDoubleTeam(std::span<const Runner> runners, const Physics& physics) {
    return new double_lanes::StrictTeam(runners, physics);
}

} // namespace
} // namespace lifebench::creatures::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::creatures {

HWY_EXPORT(newStrictDoubleTeam);

std::unique_ptr<SimdBatch> SimdBatch::strictDouble(std::span<const Runner> runners, const Physics& physics) {
    return std::unique_ptr<SimdBatch>(HWY_DYNAMIC_DISPATCH(newStrictDoubleTeam)(runners, physics));
}

} // namespace lifebench::creatures
#endif
