#pragma once

#include "core/formats/own/opened.h"

namespace lifebench {

/// Opens a built-in preset by its name, a hunar4321 web link, or any file that the program reads, recognised by its
/// content. `seed` replaces a preset's own. Throws InputError, naming the file.
Opened openPreset(const QString& nameOrPath, std::optional<Seed> seed = {});

/// The same for the bytes of a file. `name` is used where they hold none.
Opened openBytes(QByteArray bytes, const QString& name, std::optional<Seed> seed = {});

/// The rules in any file that has some. Throws InputError, without the path.
TextMatrix readRuleTable(const QString& path);

} // namespace lifebench
