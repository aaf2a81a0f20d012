#include "app/cli/preset_options.h"
#include "app/cli/progress.h"
#include "app/cli/verbs.h"
#include "app/stop_signals.h"
#include "core/formats/lab/experiment_folder.h"
#include "core/lab/overrides.h"
#include "core/lab/plan.h"
#include "core/lab/runner.h"
#include "core/lab/verdict.h"

namespace lifebench {
namespace {

/// When an experiment is extended, values for a key that it already varies join those that it has.
void addFactor(lab::Experiment& experiment, const lab::Factor& factor, bool extends) {
    const auto known = std::find_if(experiment.factors.begin(), experiment.factors.end(),
                                    [&](const lab::Factor& each) { return each.key == factor.key; });
    if (!extends || known == experiment.factors.end()) {
        experiment.factors.push_back(factor);
        return;
    }
    for (const lab::Level& level : factor.levels) {
        if (std::none_of(known->levels.begin(), known->levels.end(),
                         [&](const lab::Level& each) { return each.label == level.label; })) {
            known->levels.push_back(level);
        }
    }
}

/// The experiment in PRESET, if it is one, with what the flags say on top.
lab::Experiment experimentFrom(const Arguments& arguments) {
    const Opened opened = openFromArguments(arguments, Use::UnderArms);
    lab::Experiment experiment = opened.experiment.value_or(lab::Experiment());
    experiment.preset = opened.preset;
    experiment.engine = engineRevision;
    for (const QString& text : arguments.texts("--vary")) {
        addFactor(experiment,
                  atPlace("--vary", [&] { return lab::factorFromText(opened.preset.model->info().parameters, text); }),
                  arguments.has("--extend"));
    }
    experiment.repeats = static_cast<int>(
        arguments.wholeNumber("--repeats", 1, std::numeric_limits<int>::max()).value_or(experiment.repeats));
    for (const char* unit : {"--steps", "--evaluations"}) {
        if (arguments.has(unit)) {
            experiment.budget = arguments.wholeNumber(unit, 1, maxStep).value_or(0);
            experiment.countsEvaluations = arguments.has("--evaluations");
        }
    }
    if (experiment.budget == 0 || (arguments.has("--steps") && arguments.has("--evaluations"))) {
        throw InputError(Cli::tr("give the budget with one of --steps and --evaluations"));
    }
    experiment.metric = arguments.has("--metric") ? arguments.text("--metric") : experiment.metric;
    experiment.metric = experiment.metric.isEmpty() ? experiment.preset.mainMetric() : experiment.metric;
    experiment.audit = experiment.audit || arguments.has("--audit");
    experiment.check();
    printMessages(lab::designWarnings(experiment));
    const Changes requested = settingsFrom(arguments, *opened.preset.model);
    for (const Change& change : requested) {
        if (experiment.preset.parameters.has(change.key) && !lab::countsInSomeArm(experiment, change.key)) {
            printMessages({hasNoEffect(change.key)});
        }
    }
    for (const QString& address : lab::overriddenByArms(experiment, requested)) {
        printMessages({Cli::tr("--set %1 has no effect, since every arm has its own value for it.").arg(address)});
    }
    return experiment;
}

void conduct(const Arguments& arguments) {
    const Shard shard = arguments.has("--shard") ? Shard::fromText(arguments.text("--shard")) : Shard();
    const lab::Experiment experiment = experimentFrom(arguments);
    const OrderlyStop stop;
    ExperimentFolder folder(arguments.text("--out"), experiment, shard,
                            arguments.has("--extend") ? Takeover::Extend : Takeover::Resume, stop.interrupt());
    const std::vector<std::size_t> runs = folder.stored().missingRuns();
    if (const std::size_t kept = lab::finishedCount(folder.stored().results); kept > 0) {
        printMessages({Cli::tr("Runs kept from before: %1. Runs to go: %2.").arg(kept).arg(runs.size())});
    }
    if (const std::optional<double> seconds = lab::estimateSeconds(experiment, runs, stop.interrupt());
        seconds && !runs.empty()) {
        printMessages({Cli::tr("Runs to make: %1. That should take %2.")
                           .arg(QString::number(runs.size()), lab::durationText(*seconds))});
    }
    {
        Progress progress(std::ssize(runs));
        qint64 done = 0;
        lab::batchOf(experiment, runs).run(stop.interrupt(), [&](lab::RunResult result) {
            folder.add(std::make_shared<const lab::RunResult>(std::move(result)));
            progress.update(++done);
        });
    }
    folder.writeTables();
    if (const std::size_t left = folder.stored().missingRuns().size(); left > 0) {
        throw Error(
            Cli::tr("interrupted; the finished runs are kept in %1, and the same command resumes. Runs to go: %2.")
                .arg(arguments.text("--out"), QString::number(left)));
    }
    if (shard == Shard()) {
        printMessages(lab::verdict({experiment, folder.stored().results}, lab::Naming::Keys));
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
            {"--metric", "KEY", Cli::tr("The metric to test")},
            {"--audit",
             {},
             Cli::tr("Also scores each run's champion at an eighth of the time step"),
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
