#include "core/io/run_file.h"

#include "core/base/packed.h"
#include "core/io/envelope.h"
#include "core/io/json_text.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

/// Packed binary as Base64, with a checksum: a flipped bit would otherwise pass for another valid state.
QJsonObject blobToJson(const QByteArray& bytes) {
    return {{"checksum", hashOf(bytes)}, {"data", QString::fromLatin1(bytes.toBase64())}};
}

QByteArray blobFromJson(const QJsonObject& blob) {
    QByteArray bytes = QByteArray::fromBase64(textAt(blob, "data").toLatin1());
    if (hashOf(bytes) != textAt(blob, "checksum")) {
        throw InputError(Core::tr("it is missing or damaged: the data does not match its checksum"));
    }
    return bytes;
}

std::vector<Event> eventsFromJson(const QJsonArray& entries, Step lastStep) {
    std::vector<Event> events;
    events.reserve(static_cast<std::size_t>(entries.size()));
    for (int index = 0; index < entries.size(); ++index) {
        events.push_back(atPlace(cellKey("events", index), [&] {
            const QJsonObject entry = entries[index].toObject();
            requireKnownKeys(entry, {"step", "action", "values"});
            const Step earliest = events.empty() ? 0 : events.back().step;
            return Event{wholeNumberAt(entry, "step", earliest, lastStep), textAt(entry, "action"),
                         objectAt(entry, "values")};
        }));
    }
    return events;
}

QJsonObject historyToJson(const DataTable& history) {
    QByteArray bytes;
    packList(bytes, history.cells);
    QJsonObject object = blobToJson(bytes);
    object["columns"] = QJsonArray::fromStringList(history.columns);
    return object;
}

DataTable historyFromJson(const QJsonObject& object, const Preset& preset) {
    const QByteArray bytes = blobFromJson(object);
    DataTable history{.columns = historyColumns(preset), .cells = Unpacker(bytes).takeList<double>()};
    const bool whole = arrayAt(object, "columns") == QJsonArray::fromStringList(history.columns) &&
                       history.cells.size() % history.width() == 0;
    if (!whole ||
        !std::all_of(history.cells.begin(), history.cells.end(), [](double cell) { return std::isfinite(cell); })) {
        throw InputError(Core::tr("it must hold finite numbers in the columns %1").arg(history.columns.join(", ")));
    }
    return history;
}

} // namespace

QByteArray runFile(const RunRecord& record) {
    QJsonObject file = presetToJson(record.start, QStringLiteral("run"));
    QJsonArray events;
    for (const Event& event : record.events) {
        events.append(QJsonObject{{"step", qint64{event.step}}, {"action", event.action}, {"values", event.values}});
    }
    file["engine"] = record.engine;
    file["step"] = qint64{record.step};
    file["events"] = events;
    file["state"] = blobToJson(record.state);
    file["history"] = historyToJson(record.history);
    return formatEnvelope(file, *record.start.model);
}

RunRecord runFromJson(const QJsonObject& file) {
    RunRecord record;
    record.start = presetFromJson(file, {"engine", "step", "events", "state", "history"});
    record.engine = static_cast<int>(wholeNumberAt(file, "engine", 0, std::numeric_limits<int>::max()));
    record.step = wholeNumberAt(file, "step", 0, maxStep);
    record.events = eventsFromJson(arrayAt(file, "events"), record.step);
    record.state = atPlace("state", [&] { return blobFromJson(file["state"].toObject()); });
    record.history = atPlace("history", [&] { return historyFromJson(file["history"].toObject(), record.start); });
    return record;
}

} // namespace lifebench
