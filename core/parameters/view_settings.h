#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 10'000;

/// `zoom`, `center_x`, `center_y`, `yaw` and `pitch`, for the view table of a model that is seen through a camera.
std::vector<ParameterSpec> cameraSettings();

/// `trail`, `threads`, `glow`, `background` and `frame`, for the same tables.
std::vector<ParameterSpec> lookSettings(const Label& group, double usualTrail);

} // namespace lifebench
