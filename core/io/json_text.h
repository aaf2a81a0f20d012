#pragma once

#include "core/base/json_fields.h"

namespace lifebench {

/// Throws InputError, naming the line and column, unless the text is a JSON object.
QJsonObject parseJsonObject(const QString& text);

/// JSON laid out for people: the `leading` keys first, wherever they occur, and a list of numbers on one line.
QByteArray formatJson(const QJsonObject& object, const QStringList& leading);

} // namespace lifebench
