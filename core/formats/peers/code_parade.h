#pragma once

// CodeParade's Particle Life has no files, but prints its rules: Attract:, MinR: and MaxR:, each above a table.

#include "core/formats/own/opened.h"

namespace lifebench {

bool isCodeParade(const QString& text);

/// What is not printed comes from the recipe most likely to have drawn the tables. Throws InputError, naming the line.
Opened importCodeParade(const QString& text, Seed seed);

} // namespace lifebench
