#pragma once

#include "app/command_line.h"

namespace lifebench {

/// A page for man(1), made from the same declarations as --help.
QByteArray manualPage(const Command& program, const std::vector<Command>& verbs);

} // namespace lifebench
