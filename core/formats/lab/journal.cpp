#include "core/formats/lab/journal.h"

#include "core/formats/lab/first_release_runs.h"
#include "core/lab/reuse.h"
#include "core/support/packed.h"

#include <QFile>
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

/// Throws InputError if the parts do not fit each other.
lab::RunResult resultOfEntry(const QJsonObject& entry) {
    const QStringList columns = entry["columns"].toVariant().toStringList();
    const std::vector<double> scores = unpackedList<double>(entry["scores"]);
    requireSoundState(scores.size() == 2 && columns.value(0) == u"step");
    lab::RunResult result{.bySteps = {columns, unpackedList<double>(entry["by_steps"])},
                          .byEvaluations = {columns, unpackedList<double>(entry["by_evaluations"])},
                          .trophy = {entry["champion"].toObject(), scores[0], scores[1]},
                          .improvements = unpackedList<Improvement>(entry["improvements"]),
                          .points = unpackedList<std::int64_t>(entry["points"])};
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

QByteArray journalLine(const QString& fingerprint, Seed seed, const lab::RunResult& result) {
    const QJsonObject entry{{"fingerprint", fingerprint},
                            {"seed", static_cast<qint64>(seed)},
                            {"columns", QJsonArray::fromStringList(result.bySteps.columns)},
                            {"by_steps", packedText(result.bySteps.cells)},
                            {"points", packedText(result.points)},
                            {"by_evaluations", packedText(result.byEvaluations.cells)},
                            {"improvements", packedText(result.improvements)},
                            {"champion", result.trophy.genome},
                            {"scores", packedText<double>({result.trophy.score, result.trophy.auditedScore})}};
    return sealedLine(entry);
}

QByteArrayList readJournal(const QString& path, const lab::Experiment& experiment, const Interrupt& interrupt) {
    QFile file(path);
    if (!file.exists()) {
        return {};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(path + ": " + Core::tr("cannot be read: %1").arg(file.errorString()));
    }
    QByteArrayList lines;
    QByteArrayList ofFirstRelease;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine().trimmed();
        const QByteArray json = unsealedLine(line);
        if (json.isEmpty()) {
            continue;
        }
        if (json.contains("\"fingerprint\"")) {
            lines << line + '\n';
        } else {
            ofFirstRelease << json;
        }
    }
    for (const lab::RunResult& result : confirmedFirstReleaseRuns(ofFirstRelease, experiment, interrupt)) {
        lines << journalLine(lab::fingerprintOf(experiment, experiment.armOf(result.run)),
                             experiment.seedOf(experiment.repeatOf(result.run)), result);
    }
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

lab::Results resultsIn(const QByteArrayList& lines, const lab::Experiment& experiment) {
    lab::ResultSorter sorter(experiment);
    for (const QByteArray& line : lines) {
        const QJsonObject entry = QJsonDocument::fromJson(jsonOfLine(line)).object();
        const QString fingerprint = entry["fingerprint"].toString();
        const auto seed = static_cast<Seed>(entry["seed"].toInteger(-1));
        if (sorter.wants(fingerprint, seed)) {
            sorter.offer(fingerprint, seed, std::make_shared<const lab::RunResult>(resultOfEntry(entry)));
        }
    }
    return sorter.results();
}

} // namespace lifebench
