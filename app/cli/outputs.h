#pragma once

#include "app/command_line.h"
#include "core/formats/lab/output_check.h"

namespace lifebench {

/// What the files of some options hold, by the option's name.
using Contents = QMap<QString, Content>;

/// Every verb that writes calls this before its work. Throws InputError if one of the `outputs` cannot be written, or
/// would replace what it must not. Every other option that names a path is an input, and may be replaced only if
/// `inputs` gives it the output's content.
void checkOutputs(const Arguments& arguments, const Contents& outputs, const Contents& inputs = {});

} // namespace lifebench
