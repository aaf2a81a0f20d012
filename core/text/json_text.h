#pragma once

#include "core/text/json_fields.h"

namespace lifebench {

/// Far more than any file has but a saved run or a list of genomes.
constexpr qsizetype usualJsonValues = 2'000'000;

/// Throws InputError, naming the line, unless the text is a JSON object within the limits and with no key repeated.
/// A bare NaN or Infinity, as Python writes them, becomes text, so that its reader can name the key and the range.
QJsonObject parseJsonObject(const QString& text, qsizetype mostValues = usualJsonValues);

/// JSON laid out for people: the `leading` keys first, wherever they occur, and a list of numbers on one line.
QByteArray formatJson(const QJsonObject& object, const QStringList& leading);

} // namespace lifebench
