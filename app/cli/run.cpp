#include "app/cli/preset_options.h"
#include "app/cli/progress.h"
#include "app/cli/verbs.h"
#include "app/stop_signals.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/formats/tables/data_csv.h"
#include "core/run/evolving.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/text/json_text.h"
#include "core/text/text_decoding.h"

#include <QFileInfo>

namespace lifebench {
namespace {

Run replayChecked(const RunRecord& record) {
    Progress progress(record.step);
    Run run = replay(record, [&](Step step) { progress.update(step); });
    const QString saved = Run(record).simulation().hash();
    if (run.simulation().hash() != saved) {
        const QString message =
            Cli::tr("the replay ended on the hash %1, but the saved state has %2").arg(run.simulation().hash(), saved);
        if (record.engine == engineRevision) {
            throw Error(message);
        }
        printMessages({message});
    }
    return run;
}

/// A saved run goes on, and what the flags changed is logged as a live edit.
Run resume(Opened& opened, bool fromTheStart) {
    if (const QString key = restartingKey(opened); !key.isEmpty()) {
        throw InputError(
            Cli::tr("%1 cannot change in a saved run; to start afresh, first make a preset of it with \"convert\"")
                .arg(key));
    }
    RunRecord& record = *opened.run;
    const Preset& wanted = opened.preset;
    record.start.view = wanted.view;
    Run run = fromTheStart ? replayChecked(record) : Run(std::move(record));
    run.setParameters(wanted.parameters);
    return run;
}

/// The population of --state-in, or else that of a genome file given as the preset.
std::optional<Replacement> replacementFrom(const Arguments& arguments, const Opened& opened) {
    const Model& model = *opened.preset.model;
    if (!arguments.has("--state-in")) {
        return opened.genomes.isEmpty() ? std::nullopt
                                        : std::optional(model.info().replacementByGenomes(opened.genomes));
    }
    const QString path = arguments.text("--state-in");
    return atPlace(path, [&] {
        const QString text = readText(path);
        if (QStringView(text).trimmed().startsWith(u'{')) {
            return model.info().replacementByGenomes(openBytes(text.toUtf8(), {}).genomes);
        }
        QStringList notices;
        const DataTable table = dataFromText(text, model.info().populationColumns,
                                             model.optionalColumns(opened.preset.parameters), &notices);
        printMessages(notices);
        return model.replacement(table, opened.preset.parameters);
    });
}

QByteArray stateFile(const Run& run, const QString& path) {
    const QJsonArray genomes = genomesOf(run.simulation());
    return genomes.isEmpty() || path.endsWith(u".csv", Qt::CaseInsensitive) ? dataToCsv(run.simulation().population())
                                                                            : genomesFile(run.current(), genomes);
}

Run prepare(const Arguments& arguments) {
    Opened opened = openFromArguments(arguments);
    // A genome file may be replaced by its descendants, as a saved run may by its continuation.
    protectInput(arguments,
                 opened.genomes.isEmpty() ? QStringList{"--metrics", "--state-out"} : QStringList{"--metrics"});
    Preset& preset = opened.preset;
    if (arguments.has("--replay") && !opened.run) {
        throw InputError(Cli::tr("--replay needs a saved run, but %1 is a preset").arg(arguments.text("PRESET")));
    }
    const std::optional<Replacement> replacement = replacementFrom(arguments, opened);
    if (replacement && !opened.run) {
        preset.change(replacement->changes);
    }
    Run run = opened.run ? resume(opened, arguments.has("--replay")) : Run(preset);
    if (replacement) {
        preset.change(replacement->changes);
        run.setParameters(preset.parameters);
        run.apply(replacement->event);
    }
    return run;
}

QJsonObject summary(const Run& run) {
    const ModelInfo& model = run.current().model->info();
    QJsonObject metrics;
    for (qsizetype column = 0; const double value : run.metrics()) {
        metrics[run.history().columns[++column]] = value;
    }
    QJsonObject result = run.current().model->findings(run.history().recent(), run.current().parameters);
    result["model"] = model.id;
    result["step"] = qint64{run.step()};
    result["seed"] = static_cast<qint64>(run.current().seed);
    result["hash"] = run.simulation().hash();
    result["metrics"] = metrics;
    return result;
}

/// One file that cannot be written does not cost the others.
void writeOutputs(const Arguments& arguments, const Run& run) {
    QStringList failures;
    const auto write = [&](const QString& option, const std::function<void(const QString&)>& writeTo) {
        try {
            if (arguments.has(option)) {
                writeTo(arguments.text(option));
            }
        } catch (const Error& error) {
            failures << error.message();
        }
    };
    write("--save", [&](const QString& path) { writeRun(path, run.record()); });
    write("--state-out", [&](const QString& path) { writeFile(path, stateFile(run, path)); });
    write("--metrics", [&](const QString& path) { writeFile(path, dataToCsv(run.history().table())); });
    if (!failures.isEmpty()) {
        throw Error(failures.join("; "));
    }
}

/// What an interrupted run has reached goes under a name of its own: it must not pass for the whole, nor replace
/// the file that the user may have pressed Ctrl+C to protect. Returns the message.
QString keepInterrupted(const Arguments& arguments, const Run& run, Step stepsToGo) {
    const QFileInfo wanted(arguments.text("--save"));
    if (!arguments.has("--save") || (wanted.exists() && !wanted.isFile()) || wanted.path().startsWith(u"/dev")) {
        return Cli::tr("interrupted at step %1; no file was written or changed").arg(run.step());
    }
    const QString stem = wanted.filePath().chopped(wanted.fileName().size()) + wanted.completeBaseName() + "-step-" +
                         QString::number(run.step());
    QString path = stem + ".json";
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = stem + u'-' + QString::number(copy) + ".json";
    }
    writeRun(path, run.record());
    return Cli::tr("interrupted at step %1; the run so far is saved in %2, and --steps %3 on that will finish it")
        .arg(QString::number(run.step()), path, QString::number(stepsToGo));
}

void simulate(const Arguments& arguments) {
    if (!arguments.has("--steps") && !arguments.has("--replay")) {
        throw InputError(Cli::tr("--steps is required"));
    }
    const Step steps = arguments.wholeNumber("--steps", 0, maxStep).value_or(0);
    checkOutputs(arguments, {"--save", "--state-out", "--metrics"});
    Run run = prepare(arguments);

    const OrderlyStop stop;
    QElapsedTimer clock;
    clock.start();
    Step done = 0;
    for (Progress progress(steps); done < steps && !stop.interrupt().requested() && run.advance(stop.interrupt());) {
        progress.update(++done);
    }
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (done < steps) {
        throw Error(keepInterrupted(arguments, run, steps - done));
    }

    writeOutputs(arguments, run);
    QJsonObject result = summary(run);
    if (arguments.has("--timing")) {
        result["seconds"] = seconds;
    }
    printResult(
        formatJson(result, QStringList{"model", "step", "seed", "hash", "regime", "period"} + run.history().columns));
}

} // namespace

Command runVerb() {
    return {"run", Cli::tr("Run a preset or go on with a saved run, and print its hash and metrics as JSON"),
            withPresetOptions({
                {"--steps", "N", Cli::tr("How many more steps to take; for creatures, generations")},
                {"--state-in", "FILE",
                 Cli::tr("Replaces the population with that of a table or genome file, and sets the count from it")},
                {"--state-out", "FILE",
                 Cli::tr("Writes the final population as CSV; creatures as genomes, unless the name ends in .csv")},
                {"--metrics", "FILE", Cli::tr("Writes the history of the metrics as CSV")},
                {"--save", "FILE", Cli::tr("Writes a saved run")},
                {"--replay",
                 {},
                 Cli::tr("Rebuilds a saved run from its start and its events, and checks its hash"),
                 Option::Takes::Nothing},
                {"--timing", {}, Cli::tr("Adds the seconds that the steps took"), Option::Takes::Nothing},
            }),
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { simulate(arguments); }); }};
}

} // namespace lifebench
