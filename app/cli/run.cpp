#include "app/cli/preset_options.h"
#include "app/cli/progress.h"
#include "app/cli/verbs.h"
#include "core/base/error.h"
#include "core/io/data_csv.h"
#include "core/io/envelope.h"
#include "core/io/files.h"
#include "core/io/json_text.h"
#include "core/io/run_file.h"
#include "core/io/text_decoding.h"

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
Run resume(RunRecord record, const Preset& wanted, bool fromTheStart) {
    const ParameterTable& table = wanted.model->info().parameters;
    const Changes changes = changesBetween(table, record.current().parameters, wanted.parameters);
    const Change* restarting = firstRestarting(table, changes);
    if (restarting != nullptr || wanted.seed != record.start.seed) {
        throw InputError(
            Cli::tr("%1 cannot change in a saved run; to start afresh, first make a preset of it with \"convert\"")
                .arg(restarting != nullptr ? restarting->key : "seed"));
    }
    record.start.view = wanted.view;
    Run run = fromTheStart ? replayChecked(record) : Run(std::move(record));
    run.setParameters(wanted.parameters);
    return run;
}

/// The population of --state-in, or else that of a genome file given as the preset.
std::optional<Replacement> replacementFrom(const Arguments& arguments, const Opened& opened) {
    const Model& model = *opened.preset.model;
    if (!arguments.has("--state-in")) {
        return opened.genomes.isEmpty() ? std::nullopt : std::optional(model.replacementByGenomes(opened.genomes));
    }
    const QString path = arguments.text("--state-in");
    return atPlace(path, [&] {
        const QString text = decodeText(readFile(path));
        if (QStringView(text).trimmed().startsWith(u'{')) {
            return model.replacementByGenomes(openBytes(text.toUtf8(), {}).genomes);
        }
        return model.replacement(
            dataFromText(text, model.info().populationColumns, model.optionalColumns(opened.preset.parameters)),
            opened.preset.parameters);
    });
}

QByteArray stateFile(const Run& run, const QString& path) {
    const QJsonArray genomes = run.simulation().genomes();
    return genomes.isEmpty() || path.endsWith(u".csv", Qt::CaseInsensitive) ? dataToCsv(run.simulation().population())
                                                                            : genomesFile(run.current(), genomes);
}

Run prepare(const Arguments& arguments) {
    Opened opened = openFromArguments(arguments);
    Preset& preset = opened.preset;
    if (arguments.has("--replay") && !opened.run) {
        throw InputError(Cli::tr("--replay needs a saved run, but %1 is a preset").arg(arguments.text("PRESET")));
    }
    const std::optional<Replacement> replacement = replacementFrom(arguments, opened);
    if (replacement && !opened.run) {
        preset.change(replacement->changes);
    }
    Run run = opened.run ? resume(std::move(*opened.run), preset, arguments.has("--replay")) : Run(preset);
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
    return {{"model", model.id},
            {"step", qint64{run.step()}},
            {"seed", static_cast<qint64>(run.current().seed)},
            {"hash", run.simulation().hash()},
            {"metrics", metrics}};
}

void simulate(const Arguments& arguments) {
    if (!arguments.has("--steps") && !arguments.has("--replay")) {
        throw InputError(Cli::tr("--steps is required"));
    }
    const Step steps = arguments.wholeNumber("--steps", 0, maxStep).value_or(0);
    checkOutputs(arguments, {"--save", "--state-out", "--metrics"});
    Run run = prepare(arguments);

    QElapsedTimer clock;
    clock.start();
    {
        Progress progress(steps);
        for (Step done = 1; done <= steps; ++done) {
            run.advance();
            progress.update(done);
        }
    }
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;

    if (arguments.has("--save")) {
        writeFile(arguments.text("--save"), runFile(run.record()));
    }
    if (arguments.has("--state-out")) {
        writeFile(arguments.text("--state-out"), stateFile(run, arguments.text("--state-out")));
    }
    if (arguments.has("--metrics")) {
        writeFile(arguments.text("--metrics"), dataToCsv(run.history()));
    }
    QJsonObject result = summary(run);
    if (arguments.has("--timing")) {
        result["seconds"] = seconds;
    }
    printResult(formatJson(result, QStringList{"model", "step", "seed", "hash"} + run.history().columns));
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
