#include "core/formats/run_request.h"

#include "core/evolution/keys.h"
#include "core/formats/open.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/labels.h"
#include "core/formats/own/run_file.h"
#include "core/formats/tables/data_csv.h"
#include "core/formats/world_request.h"
#include "core/run/evolving.h"
#include "core/support/error.h"
#include "core/text/text_decoding.h"

#include <QFileInfo>

namespace lifebench {
namespace {

Run replayChecked(const RunRecord& record, Job& job, QStringList& notices) {
    Run run = replay(record, [&](Step step) {
        job.report(step, record.step);
        if (job.isCancelled()) {
            throw Error(Core::tr("interrupted before the work was done; no file was left half written"));
        }
    });
    const QString saved = Run(record).simulation().hash();
    if (run.simulation().hash() != saved) {
        const QString message =
            Core::tr("the replay ended on the hash %1, but the saved state has %2").arg(run.simulation().hash(), saved);
        if (record.engine == engineRevision) {
            throw Error(message);
        }
        notices << message;
    }
    return run;
}

/// A saved run goes on, and what the request changed is logged as a live edit.
Run resume(Opened& opened, bool fromTheStart, Job& job, QStringList& notices) {
    if (const QString key = restartingKey(opened); !key.isEmpty()) {
        throw InputError(
            Core::tr("%1 cannot change in a saved run; to start afresh, first make a preset of it with \"convert\"")
                .arg(key));
    }
    RunRecord& record = *opened.run;
    const Preset& wanted = opened.preset;
    record.start.name = wanted.name;
    record.start.notes = wanted.notes;
    record.start.view = wanted.view;
    record.start.lesson = wanted.lesson;
    Run run = fromTheStart ? replayChecked(record, job, notices) : Run(std::move(record));
    run.setParameters(wanted.parameters);
    return run;
}

/// Individuals from a file.
struct Given {
    Replacement replacement;
    qsizetype count;
    QJsonArray genomes{}; ///< If it was a genome file.
};

/// The population that was asked for, or else that of a genome file given as the preset.
std::optional<Given> individualsFrom(const RunRequest& request, const Opened& opened, QStringList& notices) {
    const Model& model = *opened.preset.model;
    const auto ofGenomes = [&](const QJsonArray& genomes) {
        return Given{model.info().replacementByGenomes(genomes), genomes.size(), genomes};
    };
    if (!request.populationPath) {
        return !opened.isGenomeFile() ? std::nullopt : std::optional(ofGenomes(opened.genomes));
    }
    const QString path = *request.populationPath;
    return atPlace(path, [&] {
        const QString text = readText(path);
        if (QStringView(text).trimmed().startsWith(u'{')) {
            return ofGenomes(openBytes(text.toUtf8(), {}).genomes);
        }
        const DataTable table = dataFromText(text, model.info().populationColumns,
                                             model.optionalColumns(opened.preset.parameters), &notices);
        return Given{model.replacement(table, opened.preset.parameters), static_cast<qsizetype>(table.rowCount())};
    });
}

/// The individuals set the size of the population, unless the caller or a saved run has done so. Any that are then
/// missing are drawn.
std::optional<Replacement> replacementFrom(const RunRequest& request, const Opened& opened, QStringList& notices) {
    std::optional<Given> given = individualsFrom(request, opened, notices);
    if (!given) {
        return std::nullopt;
    }
    Replacement& replacement = given->replacement;
    const QString key = evolution::keys::population;
    const bool isFixed = opened.run || request.setKeys.contains(key);
    if (!isFixed || std::erase_if(replacement.changes, [&](const Change& each) { return each.key == key; }) == 0) {
        return replacement;
    }
    const int population = opened.preset.parameters.integer(key);
    if (given->count > population) {
        throw InputError(
            Core::tr("%1 individuals do not fit into a population of %2").arg(given->count).arg(population));
    }
    if (given->count < population) {
        replacement.event.values["draws_rest"] = true;
        if (!given->genomes.isEmpty()) {
            replacement.event.values["genomes"] = given->genomes; // A lone body needs no copy for company.
        }
    }
    return replacement;
}

bool takesGenomes(const Run& run, const QString& path) {
    return run.current().model->info().hasGenomeFiles() && !path.endsWith(u".csv", Qt::CaseInsensitive);
}

} // namespace

Run runOf(Opened opened, const RunRequest& request, Job& job, QStringList& notices) {
    Preset& preset = opened.preset;
    const std::optional<Replacement> replacement = replacementFrom(request, opened, notices);
    if (replacement && !opened.run) {
        preset.change(replacement->changes);
        preset = relabelled(preset);
    }
    Run run = opened.run ? resume(opened, request.replays, job, notices) : Run(preset);
    if (replacement) {
        preset.change(replacement->changes);
        run.setParameters(preset.parameters);
        run.apply(replacement->event);
    }
    return run;
}

QByteArray stateFile(const Run& run, const QString& path) {
    return takesGenomes(run, path) ? genomesFile(run.current(), genomesOf(run.simulation()))
                                   : dataToCsv(run.simulation().population());
}

void requireBest(const Run& run, const QString& path) {
    const Evolving* evolving = run.simulation().evolving();
    if (evolving == nullptr || !run.current().evolves()) {
        throw InputError(Core::tr("nobody is scored in this world, so it has no best individual"));
    }
    if (!evolving->front().columns.isEmpty()) {
        throw InputError(
            Core::tr("with several objectives no individual is the best; the whole population holds the front"));
    }
    if (!takesGenomes(run, path) && evolving->bestAsTable().rowCount() == 0) {
        throw InputError(
            Core::tr("in this world a score counts only within its own generation, so there is no best so far"));
    }
}

QByteArray bestFile(const Run& run, const QString& path) {
    requireBest(run, path);
    const Evolving& evolving = *run.simulation().evolving();
    if (!takesGenomes(run, path)) {
        return dataToCsv(evolving.bestAsTable());
    }
    const QJsonObject best = evolving.bestIndividual(false).genome;
    if (best.isEmpty()) {
        throw Error(Core::tr("every individual so far was unfit, so there is no best one"));
    }
    return genomesFile(run.current(), QJsonArray{best});
}

QJsonObject summaryOf(const Run& run) {
    const ModelInfo& model = run.current().model->info();
    QJsonObject metrics;
    DataTable recent = run.history().recent(); // The present follows the samples, since the last may be long past.
    recent.cells.push_back(static_cast<double>(run.step()));
    for (qsizetype column = 0; const double value : run.metrics()) {
        recent.cells.push_back(value);
        metrics[run.history().columns[++column]] = value;
    }
    QJsonObject result = run.current().model->findings(recent, run.current().parameters);
    result["model"] = model.id;
    result["step"] = qint64{run.step()};
    result["seed"] = static_cast<qint64>(run.current().seed);
    result["hash"] = run.simulation().hash();
    result["metrics"] = metrics;
    return result;
}

QString keepInterrupted(const QString& wantedPath, const Run& run, std::optional<Step> stepsToGo) {
    const QFileInfo wanted(wantedPath);
    if (wantedPath.isEmpty() || (wanted.exists() && !wanted.isFile()) || wanted.path().startsWith(u"/dev")) {
        return Core::tr("interrupted at step %1; no file was written or changed").arg(run.step());
    }
    const QString stem = wanted.filePath().chopped(wanted.fileName().size()) + wanted.completeBaseName() + "-step-" +
                         QString::number(run.step());
    QString path = stem + ".json";
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = stem + u'-' + QString::number(copy) + ".json";
    }
    writeRun(path, run.record());
    if (!stepsToGo) {
        return Core::tr("interrupted at step %1; the run so far is saved in %2").arg(QString::number(run.step()), path);
    }
    return Core::tr("interrupted at step %1; the run so far is saved in %2, and --steps %3 on that will finish it")
        .arg(QString::number(run.step()), path, QString::number(*stepsToGo));
}

} // namespace lifebench
