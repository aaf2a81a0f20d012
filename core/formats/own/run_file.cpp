#include "core/formats/own/run_file.h"

#include "core/formats/own/envelope.h"
#include "core/formats/own/event_log.h"
#include "core/formats/own/notebook_json.h"
#include "core/support/packed.h"
#include "core/text/json_text.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <utility>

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

InputError unsoundHistory(const History& history) {
    return InputError(
        Core::tr("it must hold finite numbers, by rising step, in the columns %1").arg(history.columns.join(", ")));
}

QJsonObject historyToJson(const History& history) {
    QByteArray bytes;
    packList(bytes, history.table().cells);
    QJsonObject object = blobToJson(bytes);
    object["columns"] = QJsonArray::fromStringList(history.columns);
    return object;
}

History historyFromJson(const QJsonObject& object, const Preset& preset) {
    const QByteArray bytes = blobFromJson(object);
    History history;
    history.columns = historyColumns(preset);
    if (arrayAt(object, "columns") != QJsonArray::fromStringList(history.columns)) {
        throw unsoundHistory(history);
    }
    appendChecked(history, Unpacker(bytes).takeList<double>());
    return history;
}

} // namespace

void appendChecked(History& history, std::span<const double> cells) {
    const auto width = static_cast<std::size_t>(history.columns.size());
    bool sound = cells.size() % width == 0 &&
                 std::all_of(cells.begin(), cells.end(), [](double cell) { return std::isfinite(cell); });
    double step = history.rowCount() == 0 ? -1 : history.sample(history.rowCount() - 1).front();
    for (std::size_t start = 0; sound && start < cells.size(); start += width) {
        sound = cells[start] >= std::exchange(step, cells[start]) + 1 && step <= static_cast<double>(maxStep);
    }
    if (!sound) {
        throw unsoundHistory(history);
    }
    history.append(cells);
}

QByteArray runFile(const RunRecord& record) {
    QJsonObject file = presetToJson(record.start, QStringLiteral("run"));
    file["engine"] = record.engine;
    file["step"] = qint64{record.step};
    file["events"] = eventsToJson(record.events);
    file["state"] = blobToJson(record.state);
    file["history"] = historyToJson(record.history);
    if (!record.notebook.entries.empty()) {
        file["notebook"] = notebookToJson(record.notebook);
    }
    return formatEnvelope(file, *record.start.model);
}

RunRecord runFromJson(const QJsonObject& file) {
    RunRecord record;
    record.start = presetFromJson(file, {"engine", "step", "events", "state", "history", "notebook"});
    record.engine = static_cast<int>(wholeNumberAt(file, "engine", 0, std::numeric_limits<int>::max()));
    record.step = wholeNumberAt(file, "step", 0, maxStep);
    record.events = eventsFromJson(arrayAt(file, "events"), record.step);
    record.state = atPlace("state", [&] { return blobFromJson(file["state"].toObject()); });
    record.history = atPlace("history", [&] { return historyFromJson(file["history"].toObject(), record.start); });
    if (const std::size_t samples = record.history.rowCount(); samples > 0) {
        wholeNumberAt(file, "step", static_cast<Step>(record.history.sample(samples - 1).front()), maxStep);
    }
    if (file.contains("notebook")) {
        const QJsonObject notebook = objectAt(file, "notebook");
        record.notebook = atPlace("notebook", [&] { return notebookFromJson(notebook, record); });
    }
    return record;
}

} // namespace lifebench
