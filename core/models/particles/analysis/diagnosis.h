#pragma once

#include "core/models/particles/recent_metrics.h"
#include "core/run/preset.h"

namespace lifebench::particles {

enum class Fault : std::uint8_t { FrozenLump, AtTheWalls, DyingMotion, Jitter, RacingBody, SlowSteps, BlurredColors };

/// Something that is wrong with a world, in words for its user.
struct Finding {
    Fault fault;
    QString symptom;
    QString cause;  ///< One sentence.
    QString remedy; ///< What `cured` changes.
    Preset cured;
};

/// How many samples a world needs before its motion is judged.
constexpr std::size_t samplesToDiagnose = 12;

/// At most one fault of the motion, and then those of speed and look. `count` is how many particles there are now.
std::vector<Finding> diagnose(const Preset& preset, const RecentMetrics& recent, std::size_t count);

} // namespace lifebench::particles
