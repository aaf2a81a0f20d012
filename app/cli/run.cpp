#include "app/cli/outputs.h"
#include "app/cli/preset_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "core/formats/own/labels.h"
#include "core/formats/own/run_file.h"
#include "core/formats/run_request.h"
#include "core/formats/tables/data_csv.h"
#include "core/run/run_limits.h"
#include "core/run/twin.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/text/json_text.h"
#include "core/text/number_text.h"

namespace lifebench {
namespace {

Run prepare(const Arguments& arguments) {
    Opened opened = openFromArguments(arguments);
    // A population may be replaced by its descendants, and a saved run by its continuation.
    checkOutputs(arguments,
                 {{"--save", Content::Run},
                  {"--state-out", Content::Population},
                  {"--best-out", Content::Other},
                  {"--metrics", Content::Other}},
                 {{"PRESET", contentOf(opened)}, {"--state-in", Content::Population}});

    if (arguments.has("--replay") && !opened.run) {
        throw InputError(Cli::tr("--replay needs a saved run, but %1 is a preset").arg(arguments.text("PRESET")));
    }
    QStringList setKeys;
    for (const Change& change : requestFrom(arguments).changes(*opened.preset.model)) {
        setKeys << change.key;
    }
    TerminalJob job;
    QStringList notices;
    Run run = runOf(std::move(opened),
                    {arguments.has("--state-in") ? std::optional(arguments.text("--state-in")) : std::nullopt,
                     arguments.has("--replay"), setKeys},
                    job, notices);
    printMessages(notices);
    if (arguments.has("--best-out")) {
        atPlace("--best-out", [&] { requireBest(run, arguments.text("--best-out")); });
    }
    return run;
}

RunLimits limitsFrom(const Arguments& arguments) {
    RunLimits limits{.steps = arguments.wholeNumber("--steps", 0, maxStep),
                     .evaluations = arguments.wholeNumber("--evaluations", 1, maxStep),
                     .target = parseNumber(arguments.text("--target")),
                     .stall = arguments.wholeNumber("--stall", 1, maxStep)};
    if (arguments.has("--target") && !limits.target) {
        throw InputError(
            Core::tr("%1 is \"%2\", which is not a number").arg("--target", excerpt(arguments.text("--target"))));
    }
    if (!limits.steps && !limits.evaluations && !limits.target && !limits.stall) {
        if (!arguments.has("--replay")) {
            throw InputError(Cli::tr("--steps is required, unless --evaluations, --target or --stall ends the run"));
        }
        limits.steps = 0;
    }
    return limits;
}

std::optional<Twin> twinFrom(const Arguments& arguments, const Run& run) {
    if (!arguments.has("--twin")) {
        return std::nullopt;
    }
    return atPlace("--twin", [&] {
        const Model& model = *run.current().model;
        const Difference difference = Difference::fromText(model, arguments.text("--twin"));
        Twin twin(run, difference);
        if (difference.change &&
            !model.info().parameters.at(difference.change->key).isUsed(twin.run().current().parameters)) {
            printMessages({hasNoEffect(difference.change->key)});
        }
        return twin;
    });
}

void addTwin(QJsonObject& result, const Run& run, const Twin& twin) {
    QJsonObject metrics = result["metrics"].toObject();
    metrics[Twin::divergenceMetric] = run.simulation().distanceTo(twin.run().simulation());
    result["metrics"] = metrics;
    result["twin"] = summaryOf(twin.run());
}

/// One file that cannot be written does not cost the others.
void writeOutputs(const Arguments& arguments, const Run& run, const std::optional<Twin>& twin) {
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
    write("--best-out", [&](const QString& path) { writeFile(path, bestFile(run, path)); });
    write("--metrics", [&](const QString& path) {
        writeFile(path, dataToCsv(twin ? twin->historyBeside(run) : run.history().table()));
    });
    if (!failures.isEmpty()) {
        throw Error(failures.join("; "));
    }
}

void simulate(const Arguments& arguments) {
    const RunLimits limits = limitsFrom(arguments);
    Run run = prepare(arguments);
    std::optional<Twin> twin = twinFrom(arguments, run);
    LimitedRun limited(run, limits);

    TerminalJob job;
    QElapsedTimer clock;
    clock.start();
    const auto twinFollows = [&] { return !twin || twin->follow(run, job.interrupt()); };
    while (twinFollows() && !limited.isOver() && !job.isCancelled() && limited.advance(job.interrupt())) {
        job.report(limited.share(), 1.0);
    }
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (!limited.isOver() || (twin && !twin->hasCaughtUpWith(run))) {
        throw Error(keepInterrupted(arguments.text("--save"), run, limited.stepsToGo()));
    }

    writeOutputs(arguments, run, twin);
    QJsonObject result = summaryOf(run);
    if (result.contains("notice")) {
        printMessages({result.take("notice").toString()});
    }
    if (twin) {
        addTwin(result, run, *twin);
    }
    if (arguments.has("--timing")) {
        result["seconds"] = seconds;
    }
    printResult(
        formatJson(result, QStringList{"model", "step", "seed", "hash", "regime", "period"} + run.history().columns));
}

} // namespace

Command runVerb() {
    return {
        "run", Cli::tr("Run a preset or go on with a saved run, and print its hash and metrics as JSON"),
        withPresetOptions({
            {"--steps", "N", Cli::tr("How many more steps to take; for creatures, generations")},
            {"--evaluations", "N", Cli::tr("Ends when exactly this many evaluations have been made in all")},
            {"--target", "VALUE",
             Cli::tr("Ends once the best score or the hypervolume is this high, or the best cost this low")},
            {"--stall", "N", Cli::tr("Ends after this many generations without a better score")},
            {"--state-in", "FILE",
             Cli::tr(
                 "Replaces the population with that of a table or genome file. If you set a larger population, the rest are drawn")},
            {"--state-out", "FILE",
             Cli::tr(
                 "Writes the final population as CSV; creatures and organisms as genomes, unless the name ends in .csv")},
            {"--best-out", "FILE", Cli::tr("Writes the best individual so far, living or not, as --state-out would")},
            {"--twin", "KEY=VALUE",
             Cli::tr("Runs a copy beside it with this one change, or with \"nudge\", and adds the metric divergence")},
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
