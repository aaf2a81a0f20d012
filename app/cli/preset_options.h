#pragma once

#include "app/command_line.h"
#include "core/formats/open.h"
#include "core/formats/world_request.h"

namespace lifebench {

/// PRESET, `--seed`, `--set`, `--matrix` and `--threads`, followed by a verb's own options.
std::vector<Option> withPresetOptions(const std::vector<Option>& own);

WorldRequest requestFrom(const Arguments& arguments);

/// Opens PRESET with `--seed`, `--matrix` and `--set` applied to its `preset`, and prints its notices.
Opened openFromArguments(const Arguments& arguments, Use use = Use::AsItIs);

/// Runs `work` on as many threads as `--threads` asks for.
void withThreadsFrom(const Arguments& arguments, const std::function<void()>& work);

} // namespace lifebench
