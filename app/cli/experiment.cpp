#include "app/cli/outputs.h"
#include "app/cli/preset_options.h"
#include "app/cli/slow_stage.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "app/question_options.h"
#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/experiment_job.h"
#include "core/formats/lab/experiment_request.h"
#include "core/formats/own/labels.h"
#include "core/lab/experiment/plan.h"
#include "core/lab/experiment/runner.h"

namespace lifebench {
namespace {

lab::Experiment experimentFrom(const Arguments& arguments) {
    for (const auto& [one, other] : {std::pair("--steps", "--evaluations"), {"--audit", "--no-audit"}}) {
        if (arguments.has(one) && arguments.has(other)) {
            throw InputError(Cli::tr("give only one of %1 and %2").arg(one, other));
        }
    }
    const ExperimentRequest request{
        .world = requestFrom(arguments),
        .folder = arguments.text("--out"),
        .varied = arguments.texts("--vary"),
        .extends = arguments.has("--extend"),
        .repeats = arguments.wholeNumber("--repeats", 1, std::numeric_limits<int>::max()),
        .budget = arguments.wholeNumber(arguments.has("--steps") ? "--steps" : "--evaluations", 1, maxStep),
        .countsEvaluations = arguments.has("--evaluations"),
        .metric = arguments.text("--metric"),
        .audit = arguments.has("--audit") || arguments.has("--no-audit") ? std::optional(arguments.has("--audit"))
                                                                         : std::nullopt,
        .tuningRuns = arguments.wholeNumber("--tune", lab::TuningPlan::fewestRuns, lab::TuningPlan::mostRuns),
        .tuningKeys = arguments.text("--tune-keys").remove(u' ').split(u',', Qt::SkipEmptyParts),
        .perRepeat = arguments.text("--per-repeat"),
        .tested = arguments.texts("--test"),
        .untilClear = arguments.has("--until-clear")};
    QStringList notices;
    lab::Experiment experiment = experimentOf(request, notices);
    printMessages(notices);
    return experiment;
}

void conduct(const Arguments& arguments) {
    const Shard shard = arguments.has("--shard") ? Shard::fromText(arguments.text("--shard")) : Shard();
    std::optional<SlowStage> stage(std::in_place, Cli::tr("Checking the arms"));
    const lab::Experiment experiment = experimentFrom(arguments);
    checkOutputs(arguments, {{"--out", Content::ContinuedResults}});
    stage.reset();
    TerminalJob job;
    stage.emplace(Cli::tr("Preparing the runs"));
    ExperimentFolder folder(arguments.text("--out"), experiment, shard,
                            arguments.has("--extend") ? Takeover::Extend : Takeover::Resume, job.interrupt());
    printMessages(folder.stored().notices);
    const lab::Tally tally = folder.stored().tally();
    if (tally.made > 0) {
        printMessages({Cli::tr("Runs kept from before: %1. Runs to go: %2.").arg(tally.made).arg(tally.toGo)});
    }
    if (const std::optional<double> seconds =
            lab::estimateSeconds(experiment, folder.stored().missingRuns(), tally.toGo, job.interrupt());
        seconds && tally.toGo > 0) {
        printMessages({(experiment.hasStages() ? Cli::tr("Runs to make: up to %1. That many should take %2.")
                                               : Cli::tr("Runs to make: %1. That should take %2."))
                           .arg(QString::number(tally.toGo), lab::durationText(*seconds))});
    }
    const lab::Question question{.perStep = arguments.has("--per-step")};
    // The runs have an estimate and show their progress, but what follows the last one has neither.
    std::size_t toGo = tally.toGo;
    const auto announce = [&] { stage.emplace(Cli::tr("Writing the tables and the verdict")); };
    toGo > 0 ? stage.reset() : announce();
    Onlooker onlooker;
    onlooker.onRun = [&](const auto& /*result*/, bool /*isReported*/) {
        if (toGo == 1) {
            announce();
        }
        toGo -= toGo > 0 ? 1 : 0;
    };
    makeMissingRuns(folder, job, onlooker, question);
    if (const std::size_t left = folder.stored().tally().toGo; left > 0) {
        throw Error(
            Cli::tr("interrupted; the finished runs are kept in %1, and the same command resumes. Runs to go: %2.")
                .arg(arguments.text("--out"), QString::number(left)));
    }
    if (shard == Shard()) {
        const lab::Findings findings(folder.stored().study(), question);
        stage.reset();
        printVerdict(findings);
    }
}

} // namespace

Command experimentVerb() {
    return {
        "experiment", Cli::tr("Run every arm of an experiment many times, and compare them"),
        withPresetOptions({
            {"--out", "DIR", Cli::tr("The folder for the results; run again on it to resume"), Option::Takes::Required},
            {"--vary", "KEY=A,B,...", Cli::tr("A parameter and its values, or a range LO:HI:STEP; may be repeated"),
             Option::Takes::Many},
            {"--repeats", "N", Cli::tr("Paired repeats of each arm; 30 by default")},
            {"--steps", "N", Cli::tr("The budget of each run, in steps")},
            {"--evaluations", "N",
             Cli::tr("The budget of each run, in evaluations: the fair one for selection methods")},
            perStepOption(),
            {"--metric", "KEY", Cli::tr("The metric to test")},
            {"--audit",
             {},
             Cli::tr("Scores each run's champion again at an eighth of the time step; the default for creatures"),
             Option::Takes::Nothing},
            {"--no-audit", {}, Cli::tr("Leaves that audit out"), Option::Takes::Nothing},
            {"--tune", "N", Cli::tr("Tunes every arm first, with N runs each on other seeds")},
            {"--tune-keys", "A,B", Cli::tr("The keys to tune; by default all that each method has")},
            {"--per-repeat", "KEY",
             Cli::tr("Gives each repeat its own instance or terrain_seed, the same in every arm")},
            {"--test", "KEY=A,B,...",
             Cli::tr("Scores each champion under these settings too, for the metric test_score; may be repeated"),
             Option::Takes::Many},
            {"--until-clear",
             {},
             Cli::tr("Adds repeats in stages, up to --repeats, until the winners are clear"),
             Option::Takes::Nothing},
            {"--extend",
             {},
             Cli::tr("Lets the folder take more repeats or arms, and makes only the missing runs"),
             Option::Takes::Nothing},
            {"--shard", "I/N", Cli::tr("Makes only one share of the runs, with I from 0; merge joins them")},
        }),
        [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { conduct(arguments); }); }};
}

} // namespace lifebench
