#include "core/formats/lab/journal.h"

#include "core/support/packed.h"

#include <QFile>
#include <QJsonDocument>

#include <cmath>

namespace lifebench {
namespace {

DataTable tableOf(const QJsonValue& cells, const QStringList& columns) {
    DataTable table{.columns = columns, .cells = {}};
    const QJsonArray entries = cells.toArray();
    table.cells.reserve(static_cast<std::size_t>(entries.size()));
    for (const auto& cell : entries) {
        table.cells.push_back(cell.toDouble());
    }
    return table;
}

} // namespace

QByteArray journalLine(const lab::RunResult& result) {
    const QJsonObject entry{{"run", static_cast<qint64>(result.run)},
                            {"by_steps", valueToJson(result.bySteps.cells)},
                            {"by_evaluations", valueToJson(result.byEvaluations.cells)},
                            {"champion", result.trophy.genome},
                            {"score", result.trophy.score},
                            {"audited_score", result.trophy.auditedScore}};
    const QByteArray json = QJsonDocument(entry).toJson(QJsonDocument::Compact);
    return hashOf(json).toLatin1() + ' ' + json + '\n';
}

lab::Results readJournal(const QString& path, const lab::Experiment& experiment) {
    lab::Results results(experiment.runCount());
    QFile file(path);
    if (!file.exists()) {
        return results;
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(path + ": " + Core::tr("cannot be read: %1").arg(file.errorString()));
    }
    const QStringList columns = historyColumns(experiment.presetOf(0));
    const std::size_t pointCells = experiment.samplePoints().size() * static_cast<std::size_t>(columns.size());
    while (!file.atEnd()) {
        const QByteArray line = file.readLine().trimmed();
        const QByteArray json = line.mid(line.indexOf(' ') + 1);
        if (!line.startsWith(hashOf(json).toLatin1())) {
            continue;
        }
        const QJsonObject entry = QJsonDocument::fromJson(json).object();
        lab::RunResult result{
            static_cast<std::size_t>(entry["run"].toInteger(-1)),
            tableOf(entry["by_steps"], columns),
            tableOf(entry["by_evaluations"], columns),
            {entry["champion"].toObject(), entry["score"].toDouble(), entry["audited_score"].toDouble()}};
        // An experiment.json that was edited since may have other metrics, or another budget.
        const bool fits = result.bySteps.rowCount() > 0 && result.bySteps.cells.size() % result.bySteps.width() == 0 &&
                          result.byEvaluations.cells.size() == pointCells;
        if (const std::size_t run = result.run; run < results.size() && fits) {
            results[run] = std::make_shared<const lab::RunResult>(std::move(result));
        }
    }
    return results;
}

} // namespace lifebench
