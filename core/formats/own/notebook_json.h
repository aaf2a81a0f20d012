#pragma once

#include "core/run/run.h"

namespace lifebench {

/// The present course is written as null, since the saved run holds it anyway.
QJsonObject notebookToJson(const Notebook& notebook);

/// Throws InputError, naming the place, unless every entry points at a moment of `run` or of an earlier course.
Notebook notebookFromJson(const QJsonObject& object, const RunRecord& run);

} // namespace lifebench
