#pragma once

#include "app/command_line.h"
#include "core/lab/verdict/findings.h"

namespace lifebench {

/// `--target`, `--time-to-target`, `--control`, `--alpha` and `--per-step`. Each program declares its own `--metric`.
std::vector<Option> questionOptions();
Option perStepOption();

/// Throws InputError, naming the flag.
lab::Question questionFrom(const Arguments& arguments, const lab::Study& study);

/// Prints the answer as a result.
void printVerdict(const lab::Findings& findings);

} // namespace lifebench
