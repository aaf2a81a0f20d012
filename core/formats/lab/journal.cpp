#include "core/formats/lab/journal.h"

#include "core/formats/lab/migration_of_journals.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/reuse.h"
#include "core/support/packed.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace lifebench {
namespace {

/// JSON has no infinity and no NaN, and is slow to read.
template <typename T> QString packedText(const std::vector<T>& values) {
    QByteArray bytes;
    packList(bytes, values);
    return QString::fromLatin1(bytes.toBase64());
}

template <typename T> std::vector<T> unpackedList(const QJsonValue& text) {
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    return Unpacker(bytes).takeList<T>();
}

QByteArray jsonOfLine(const QByteArray& line) {
    return line.mid(line.indexOf(' ') + 1).trimmed();
}

/// Empty if this release does not understand the settings. Their line is then kept, and not used.
QString presentFingerprint(const QJsonObject& settings) {
    try {
        std::ignore = envelopeKind(settings);
        return lab::fingerprintOf(experimentFromJson(settings), 0);
    } catch (const InputError&) {
        return {};
    }
}

/// Throws InputError if the parts do not fit each other.
lab::RunResult resultOfEntry(const QJsonObject& entry) {
    const QStringList columns = entry["columns"].toVariant().toStringList();
    const std::vector<double> scores = unpackedList<double>(entry["scores"]);
    requireSoundState(scores.size() == 2 && columns.value(0) == u"step");
    lab::RunResult result{.bySteps = {columns, unpackedList<double>(entry["by_steps"])},
                          .byEvaluations = {columns, unpackedList<double>(entry["by_evaluations"])},
                          .bestIndividual = {entry["champion"].toObject(), scores[0], scores[1]},
                          .improvements = unpackedList<Improvement>(entry["improvements"]),
                          .points = unpackedList<std::int64_t>(entry["points"])};
    if (entry.contains("test_scores")) {
        result.testScores = unpackedList<double>(entry["test_scores"]);
    }
    if (entry.contains("front")) {
        result.front = {entry["objectives"].toVariant().toStringList(), unpackedList<double>(entry["front"])};
    }
    requireSoundState(result.bySteps.rowCount() > 0 &&
                      result.byEvaluations.cells.size() == result.points.size() * result.bySteps.width());
    return result;
}

} // namespace

QByteArray sealedLine(const QJsonObject& entry) {
    const QByteArray json = QJsonDocument(entry).toJson(QJsonDocument::Compact);
    return hashOf(json).toLatin1() + ' ' + json + '\n';
}

QByteArray unsealedLine(const QByteArray& line) {
    const QByteArray json = jsonOfLine(line);
    return line.startsWith(hashOf(json).toLatin1()) ? json : QByteArray();
}

QJsonObject settingsOfArm(const lab::Experiment& experiment, std::size_t arm) {
    QJsonObject settings = experimentToJson(experiment.alone(arm));
    for (const char* key : {"name", "notes", "view", "seed", "vary", "repeats", "metric"}) {
        settings.remove(key);
    }
    return settings;
}

QJsonObject describedEntry(QJsonObject entry, const lab::Experiment& experiment, std::size_t arm) {
    entry["settings"] = settingsOfArm(experiment, arm);
    entry["fingerprint"] = lab::fingerprintOf(experiment, arm);
    return entry;
}

QByteArray journalLine(const lab::Experiment& experiment, const lab::RunResult& result) {
    QJsonObject entry{
        {"seed", static_cast<qint64>(experiment.seedOf(experiment.repeatOf(result.run)))},
        {"columns", QJsonArray::fromStringList(result.bySteps.columns)},
        {"by_steps", packedText(result.bySteps.cells)},
        {"points", packedText(result.points)},
        {"by_evaluations", packedText(result.byEvaluations.cells)},
        {"improvements", packedText(result.improvements)},
        {"champion", result.bestIndividual.genome},
        {"scores", packedText<double>({result.bestIndividual.score, result.bestIndividual.auditedScore})}};
    if (!result.testScores.empty()) {
        entry["test_scores"] = packedText(result.testScores);
    }
    if (!result.front.columns.isEmpty()) {
        entry["objectives"] = QJsonArray::fromStringList(result.front.columns);
        entry["front"] = packedText(result.front.cells);
    }
    return sealedLine(describedEntry(entry, experiment, experiment.armOf(result.run)));
}

QByteArrayList readJournal(const QString& path, const lab::Experiment& experiment, const Interrupt& interrupt,
                           JournalDamage* damage) {
    QFile file(path);
    if (!file.exists()) {
        return {};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(path + ": " + Core::tr("cannot be read: %1").arg(file.errorString()));
    }
    QByteArrayList lines;

    while (!file.atEnd()) {
        const QByteArray read = file.readLine();
        const QByteArray line = read.trimmed();
        if (unsealedLine(line).isEmpty()) {
            if (damage != nullptr) {
                damage->add(read);
            }
        } else {
            lines << line + '\n';
        }
    }
    lines = migratedLines(lines, experiment, QFileInfo(path).dir().filePath("experiment.json"), interrupt);
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

void addLines(lab::RunPool& pool, const QByteArrayList& lines) {
    const auto entryOf = [](const QByteArray& line) { return QJsonDocument::fromJson(jsonOfLine(line)).object(); };
    QHash<QString, QString> presentFingerprints;
    for (const QByteArray& line : lines) {
        const QJsonObject entry = entryOf(line);
        const QString stored = entry["fingerprint"].toString();
        if (!presentFingerprints.contains(stored)) {
            presentFingerprints[stored] = presentFingerprint(entry["settings"].toObject());
        }
        pool.add(presentFingerprints[stored], static_cast<Seed>(entry["seed"].toInteger(-1)),
                 [entryOf, line] { return std::make_shared<const lab::RunResult>(resultOfEntry(entryOf(line))); });
    }
}

lab::Results resultsIn(const QByteArrayList& lines, const lab::Experiment& experiment) {
    lab::RunPool pool;
    addLines(pool, lines);
    return pool.resultsOf(experiment);
}

} // namespace lifebench
