#include "core/io/json_text.h"

#include "core/base/spelling.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace lifebench {
namespace {

/// Qt writes every token, so escapes and numbers are its own; it only lacks a say in order and line breaks.
QByteArray compact(const QJsonValue& value) {
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the object, which this program built.
QByteArray laidOut(const QJsonValue& value, const QStringList& leading, const QByteArray& indent) {
    const QByteArray deeper = indent + "  ";
    QByteArrayList lines;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        QStringList keys = leading + object.keys();
        keys.removeDuplicates();
        for (const QString& key : keys) {
            if (object.contains(key)) {
                lines << deeper + compact(key) + ": " + laidOut(object[key], leading, deeper);
            }
        }
        return lines.isEmpty() ? QByteArray("{}") : "{\n" + lines.join(",\n") + '\n' + indent + '}';
    }
    const QJsonArray entries = value.toArray();
    if (entries.isEmpty() || (!entries.first().isArray() && !entries.first().isObject())) {
        return compact(value);
    }
    for (const auto& entry : entries) {
        lines << deeper + laidOut(entry, leading, deeper);
    }
    return "[\n" + lines.join(",\n") + '\n' + indent + ']';
}

QJsonValue typedAt(const QJsonObject& object, const QString& key, QJsonValue::Type type, const QString& expected) {
    QJsonValue value = object[key];
    if (value.type() != type && !value.isUndefined() && !value.isNull()) {
        throw InputError(Core::tr("%1 must be %2").arg(key, expected));
    }
    return value;
}

} // namespace

QJsonObject parseJsonObject(const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(utf8.left(error.offset));
        throw InputError(Core::tr("it is not valid JSON: %1 at line %2, column %3")
                             .arg(error.errorString())
                             .arg(before.count(u'\n') + 1)
                             .arg(before.size() - before.lastIndexOf(u'\n')));
    }
    if (!document.isObject()) {
        throw InputError(Core::tr("it is not a JSON object"));
    }
    return document.object();
}

QByteArray formatJson(const QJsonObject& object, const QStringList& leading) {
    return laidOut(object, leading, {}) + '\n';
}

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

} // namespace lifebench
