#include "app/cli/outputs.h"
#include "app/cli/preset_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "core/formats/own/labels.h"
#include "core/formats/own/run_file.h"
#include "core/formats/run_request.h"
#include "core/formats/tables/data_csv.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/text/json_text.h"

namespace lifebench {
namespace {

Run prepare(const Arguments& arguments) {
    Opened opened = openFromArguments(arguments);
    // A population may be replaced by its descendants, and a saved run by its continuation.
    checkOutputs(arguments,
                 {{"--save", Content::Run}, {"--state-out", Content::Population}, {"--metrics", Content::Other}},
                 {{"PRESET", contentOf(opened)}, {"--state-in", Content::Population}});

    if (arguments.has("--replay") && !opened.run) {
        throw InputError(Cli::tr("--replay needs a saved run, but %1 is a preset").arg(arguments.text("PRESET")));
    }
    TerminalJob job;
    QStringList notices;
    Run run = runOf(std::move(opened),
                    {arguments.has("--state-in") ? std::optional(arguments.text("--state-in")) : std::nullopt,
                     arguments.has("--replay")},
                    job, notices);
    printMessages(notices);
    return run;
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

void simulate(const Arguments& arguments) {
    if (!arguments.has("--steps") && !arguments.has("--replay")) {
        throw InputError(Cli::tr("--steps is required"));
    }
    const Step steps = arguments.wholeNumber("--steps", 0, maxStep).value_or(0);
    Run run = prepare(arguments);

    TerminalJob job;
    QElapsedTimer clock;
    clock.start();
    Step done = 0;
    while (done < steps && !job.isCancelled() && run.advance(job.interrupt())) {
        job.report(++done, steps);
    }
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (done < steps) {
        throw Error(keepInterrupted(arguments.text("--save"), run, steps - done));
    }

    writeOutputs(arguments, run);
    QJsonObject result = summaryOf(run);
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
