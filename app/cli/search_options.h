#pragma once

#include "app/command_line.h"
#include "core/parameters/parameter_table.h"

#include <span>

namespace lifebench {

/// `--max-particles` for `max_particles`.
QString flagOf(const ParameterSpec& spec);

/// The flag of a number among the options of a screening or an atlas.
Option optionFor(const ParameterSpec& spec);

/// Sets each of these numbers whose flag was given.
void readOptions(const Arguments& arguments, std::span<const ParameterSpec> specs, Parameters& options);

} // namespace lifebench
