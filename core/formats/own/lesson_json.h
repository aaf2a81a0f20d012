#pragma once

#include "core/run/lesson.h"

namespace lifebench {

/// Reads the lesson of this preset. Throws InputError, naming the step, unless each can be taken after those before.
Lesson lessonFromJson(const QJsonObject& object, const Preset& preset);

/// Of a preset that has a lesson.
QJsonObject lessonToJson(const Preset& preset);

/// Those of a step, in reading order.
const QStringList& lessonStepKeys();

} // namespace lifebench
