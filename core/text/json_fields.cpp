#include "core/text/json_fields.h"

#include "core/support/translatable.h"
#include "core/text/spelling.h"

namespace lifebench {
namespace {

QJsonValue typedAt(const QJsonObject& object, const QString& key, QJsonValue::Type type, const QString& expected) {
    QJsonValue value = object[key];
    if (value.type() != type && !value.isUndefined() && !value.isNull()) {
        throw InputError(Core::tr("%1 must be %2").arg(key, expected));
    }
    return value;
}

} // namespace

void requireKnownKeys(const QJsonObject& object, const QStringList& known) {
    for (const QString& key : object.keys()) {
        if (!known.contains(key)) {
            throw unknownKey(key, known);
        }
    }
}

QString textAt(const QJsonObject& object, const QString& key) {
    return typedAt(object, key, QJsonValue::String, Core::tr("text in quotes")).toString();
}

QJsonObject objectAt(const QJsonObject& object, const QString& key) {
    return typedAt(object, key, QJsonValue::Object, Core::tr("an object in { }")).toObject();
}

QJsonArray arrayAt(const QJsonObject& object, const QString& key) {
    return typedAt(object, key, QJsonValue::Array, Core::tr("a list in [ ]")).toArray();
}

qint64 wholeNumberAt(const QJsonObject& object, const QString& key, qint64 minimum, qint64 maximum) {
    const qint64 number = object[key].toInteger(minimum - 1);
    if (number < minimum || number > maximum) {
        throw InputError(
            Core::tr("%1 must be %2").arg(key, Core::tr("a whole number from %1 to %2").arg(minimum).arg(maximum)));
    }
    return number;
}

double numberAt(const QJsonObject& object, const QString& key) {
    if (!object[key].isDouble()) {
        throw InputError(object.contains(key) ? Core::tr("%1 must be a number").arg(key)
                                              : Core::tr("%1 is missing").arg(key));
    }
    return object[key].toDouble();
}

} // namespace lifebench
