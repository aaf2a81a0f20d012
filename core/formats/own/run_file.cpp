#include "core/formats/own/run_file.h"

#include "core/formats/own/envelope.h"
#include "core/formats/own/event_log.h"
#include "core/formats/own/notebook_json.h"
#include "core/support/packed.h"
#include "core/text/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lifebench {
namespace {

QJsonObject historyToJson(const History& history, BlobWriter& blobs) {
    QByteArray bytes;
    packList(bytes, history.table().cells);
    QJsonObject object = blobs.add(bytes);
    object["columns"] = QJsonArray::fromStringList(history.columns);
    return object;
}

/// Of all that the run follows from, whatever the layout of the file. Its name, notes and view are free to change.
QString settingsChecksum(const QJsonObject& file) {
    QJsonArray parts;
    for (const char* key : {"version", "engine", "model", "seed", "parameters", "events", "step"}) {
        parts << file[key];
    }
    // A number such as -0 is not read back as it was written.
    const QJsonDocument read = QJsonDocument::fromJson(QJsonDocument(parts).toJson(QJsonDocument::Compact));
    return hashOf(read.toJson(QJsonDocument::Compact));
}

void putRun(const RunRecord& record, const Sink& put) {
    BlobWriter blobs;
    QJsonObject file = presetToJson(record.start, QStringLiteral("run"));
    file["engine"] = record.engine;
    file["step"] = qint64{record.step};
    file["events"] = eventsToJson(record.events);
    file["checksum"] = settingsChecksum(file);
    file["state"] = blobs.add(record.state);
    file["history"] = historyToJson(record.history, blobs);
    if (!record.notebook.entries.empty()) {
        file["notebook"] = notebookToJson(record.notebook);
    }
    blobs.write(formatEnvelope(file, *record.start.model), put);
}

} // namespace

History storedHistory(const QJsonArray& storedColumns, std::span<const double> cells, const Preset& preset) {
    History history;
    history.columns = historyColumns(preset);
    std::vector<std::size_t> places;
    for (const auto& column : storedColumns) {
        const qsizetype place = history.columns.indexOf(column.toString());
        if (place < 0 || std::count(places.begin(), places.end(), place) > 0) {
            throw InputError(Core::tr("its column \"%1\" comes twice, or is none of %2")
                                 .arg(excerpt(column.toString()), history.columns.join(", ")));
        }
        places.push_back(static_cast<std::size_t>(place));
    }
    const auto unsound = [] { return InputError(Core::tr("it must hold whole rows, by rising step")); };
    if (places.empty() || cells.size() % places.size() != 0) {
        throw unsound();
    }
    // A metric that came with a later release may follow from the best fitness.
    std::vector<std::pair<std::size_t, FitnessReading>> derived;
    const qsizetype best = history.columns.indexOf("best_fitness");
    for (std::size_t place = 0; const QString& column : std::as_const(history.columns)) {
        if (FitnessReading reading = best < 0 || storedColumns.contains(column) ? nullptr : preset.readingOf(column)) {
            derived.emplace_back(place, std::move(reading));
        }
        ++place;
    }
    std::vector<double> row(static_cast<std::size_t>(history.columns.size()), std::numeric_limits<double>::quiet_NaN());
    for (double lastStep = -1; !cells.empty(); cells = cells.subspan(places.size())) {
        for (std::size_t column = 0; column < places.size(); ++column) {
            row[places[column]] = cells[column];
        }
        for (const auto& [place, reading] : derived) {
            row[place] = reading(row[static_cast<std::size_t>(best)]);
        }
        const bool rises = row.front() >= lastStep + 1 && row.front() <= static_cast<double>(maxStep);
        if (!rises) {
            throw unsound();
        }
        lastStep = row.front();
        history.append(row);
    }
    return history;
}

QByteArray runFile(const RunRecord& record) {
    QByteArray bytes;
    putRun(record, [&](QByteArrayView piece) { bytes += piece; });
    return bytes;
}

void writeRun(const QString& path, const RunRecord& record) {
    writePieces(path, [&](const Sink& put) { putRun(record, put); });
}

bool settingsWereEdited(const QJsonObject& file) {
    return file.contains("checksum") && file["checksum"] != settingsChecksum(file);
}

RunRecord runFromJson(const QJsonObject& file, const BlobReader& blobs) {
    RunRecord record;
    record.start = presetFromJson(file, {"engine", "step", "events", "state", "history", "notebook", "checksum"});
    record.engine = static_cast<int>(wholeNumberAt(file, "engine", 0, std::numeric_limits<int>::max()));
    record.step = wholeNumberAt(file, "step", 0, maxStep);
    record.events = eventsFromJson(arrayAt(migrated(file), "events"), record.step);
    record.state = atPlace("state", [&] { return blobs.read(file["state"].toObject()); });
    record.history = atPlace("history", [&] {
        const QJsonObject history = file["history"].toObject();
        return storedHistory(arrayAt(history, "columns"), Unpacker(blobs.read(history)).takeList<double>(),
                             record.start);
    });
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
