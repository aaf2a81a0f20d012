#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace lifebench {

/// Throws InputError, naming the nearest known key, if the object has a key outside `known`.
void requireKnownKeys(const QJsonObject& object, const QStringList& known);

// Each of these gives an empty value for a missing key, and throws InputError for one of another type.
QString textAt(const QJsonObject& object, const QString& key);
QJsonObject objectAt(const QJsonObject& object, const QString& key);
QJsonArray arrayAt(const QJsonObject& object, const QString& key);

/// Throws InputError unless the key holds a whole number in the range.
qint64 wholeNumberAt(const QJsonObject& object, const QString& key, qint64 minimum, qint64 maximum);

/// Throws InputError unless the key holds a number.
double numberAt(const QJsonObject& object, const QString& key);

} // namespace lifebench
