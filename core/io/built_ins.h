#pragma once

#include "core/base/preset.h"

#include <optional>

namespace lifebench {

/// The names of the presets that ship with the program, in the order in which they are offered.
const QStringList& builtInNames();

/// `seed` replaces the preset's own before anything is drawn from it.
Preset builtInPreset(const QString& name, std::optional<Seed> seed = {});

} // namespace lifebench
