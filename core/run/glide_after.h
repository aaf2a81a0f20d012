#pragma once

#include "core/run/glide.h"
#include "core/run/preset.h"

namespace lifebench {

/// The glide that a run from `start` is on after these events, or that it was on last.
Glide glideAfter(Preset start, const std::vector<Event>& events);

} // namespace lifebench
