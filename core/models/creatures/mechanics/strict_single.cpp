#include "core/models/creatures/mechanics/simd_batch.h"
#include "core/models/creatures/mechanics/surroundings.h"

#include <bit>
#include <cstdint>
#include <utility>

#include "core/support/simd_targets.h"

#define LIFEBENCH_NUMBER_LANES single_lanes
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/creatures/mechanics/strict_single.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/models/creatures/mechanics/strict-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE {
namespace {

SimdBatch* newStrictSingleTeam(std::span<const Runner> runners, const Physics& physics) {
    return new single_lanes::StrictTeam(runners, physics);
}

} // namespace
} // namespace lifebench::creatures::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::creatures {

HWY_EXPORT(newStrictSingleTeam);

std::unique_ptr<SimdBatch> SimdBatch::strictSingle(std::span<const Runner> runners, const Physics& physics) {
    return std::unique_ptr<SimdBatch>(HWY_DYNAMIC_DISPATCH(newStrictSingleTeam)(runners, physics));
}

} // namespace lifebench::creatures
#endif
