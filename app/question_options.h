#pragma once

#include "app/command_line.h"
#include "core/lab/findings.h"

namespace lifebench {

/// `--target`, `--time-to-target` and `--control`. Each program declares its own `--metric`.
std::vector<Option> questionOptions();

/// Throws InputError, naming the flag.
lab::Question questionFrom(const Arguments& arguments, const lab::Experiment& experiment);

} // namespace lifebench
