#pragma once

#include "core/formats/tables/matrix_text.h"

#include <QJsonObject>

namespace lifebench {

/// The rules in another program's JSON: its one table of numbers, or of several the one whose key says so.
/// Empty if it has none. Throws InputError if that does not single one out.
std::optional<TextMatrix> matrixInJson(const QJsonObject& file);

} // namespace lifebench
