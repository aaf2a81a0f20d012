#include "core/support/simd.h"

#include "core/support/simd_targets.h"

#include <QString>
#include <hwy/targets.h>

namespace lifebench {

const std::vector<SimdTarget>& simdTargets() {
    static const std::vector<SimdTarget> targets = [] {
        std::vector<SimdTarget> found;
        for (const std::int64_t id : hwy::SupportedAndGeneratedTargets()) {
            found.push_back({id, hwy::TargetName(id)});
        }
        return found;
    }();
    return targets;
}

void useSimdTarget(const SimdTarget& target) {
    hwy::SetSupportedTargetsForTest(target.id);
}

void applySimdEnvironment() {
    if (qEnvironmentVariable("LIFEBENCH_SIMD").compare(u"off", Qt::CaseInsensitive) == 0) {
        useSimdTarget(simdTargets().back());
    }
}

} // namespace lifebench
