#pragma once

#include "app/command_line.h"

namespace lifebench {

/// `--export-picture`, `--export-film` and the options that go with them.
std::vector<Option> exportWorldOptions();

void exportPicture(const Arguments& arguments);
void exportFilm(const Arguments& arguments);

} // namespace lifebench
