#include "core/io/json_text.h"

#include "core/base/error.h"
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
        // A small record of numbers, such as a joint, reads best on one line.
        if (indent.size() > 4 &&
            std::all_of(object.begin(), object.end(), [](const auto& member) { return member.isDouble(); })) {
            return compact(value);
        }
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

} // namespace lifebench
