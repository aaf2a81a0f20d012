#pragma once

#include "core/run/preset.h"

class QMenu;

namespace lifebench {

/// The built-in lesson after this preset, through all the models. After the last, or any other preset, it is the first
/// of the preset's model.
Preset lessonAfter(const Preset& preset);

/// Lists the built-in lessons by model, and then those among the user's own presets.
void fillLessonMenu(QMenu& menu, const std::function<void(const Preset&)>& open);

} // namespace lifebench
