#pragma once

#include "core/parameters/key.h"

namespace lifebench::look::keys {

constexpr Key<QString> background{"background"};
constexpr Key<double> centerX{"center_x"};
constexpr Key<double> centerY{"center_y"};
constexpr Key<Choice> frame{"frame"};
constexpr Key<double> glow{"glow"};
constexpr Key<double> pitch{"pitch"};
constexpr Key<bool> threads{"threads"};
constexpr Key<double> trail{"trail"};
constexpr Key<double> yaw{"yaw"};
constexpr Key<double> zoom{"zoom"};

} // namespace lifebench::look::keys
