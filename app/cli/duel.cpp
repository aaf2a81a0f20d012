#include "app/cli/preset_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "core/formats/lab/reports/duel_file.h"
#include "core/formats/open.h"

namespace lifebench {
namespace {

lab::Duelist duelistFrom(const Arguments& arguments, const QString& side, const QString& stepFlag) {
    const Opened opened = openPreset(arguments.text(side));
    printMessages(opened.notices);
    const std::optional<Step> step = arguments.wholeNumber(stepFlag, 0, maxStep);
    return atPlace(arguments.text(side), [&] { return duelistOf(opened, step); });
}

void holdDuel(const Arguments& arguments) {
    lab::DuelOptions options{.withControl = !arguments.has("--no-control")};
    options.repeats = static_cast<int>(
        arguments.wholeNumber("--repeats", 1, lab::DuelOptions::mostRepeats).value_or(options.repeats));
    options.steps = arguments.wholeNumber("--steps", 1, maxStep).value_or(options.steps);
    options.seed = static_cast<Seed>(arguments.wholeNumber("--seed", 0, maxSeed).value_or(defaultSeed));
    const lab::Duelist first = duelistFrom(arguments, "A", "--a-step");
    const lab::Duelist second = duelistFrom(arguments, "B", "--b-step");
    const std::optional<lab::DuelResult> result = [&] {
        TerminalJob job;
        return lab::duel(first, second, options, job);
    }();
    if (!result) {
        throw Error(Cli::tr("interrupted before the duel was over"));
    }
    printResult(duelJson(*result, options));
}

} // namespace

Command duelVerb() {
    return {
        "duel",
        Cli::tr("Set the populations of two ecosystems against each other, and print the first one's share as JSON"),
        {
            {"A",
             {},
             Cli::tr("A saved run, genome file or preset of an ecosystem, in whose world the duel is held"),
             Option::Takes::Required},
            {"B", {}, Cli::tr("Another, or the same"), Option::Takes::Required},
            {"--a-step", "N", Cli::tr("Takes A's population at this step, earlier or later than its own")},
            {"--b-step", "N", Cli::tr("The same for B")},
            {"--repeats", "N", Cli::tr("How often the duel is held; 20 by default")},
            {"--steps", "N", Cli::tr("How long each repeat lasts; 2000 by default")},
            {"--seed", "N", Cli::tr("Decides who is sown, and where")},
            {"--no-control", {}, Cli::tr("Does not take the runs again without mutation"), Option::Takes::Nothing},
            {"--threads", "N", Cli::tr("How many threads to use; all cores by default. It never changes a result")},
        },
        [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { holdDuel(arguments); }); }};
}

} // namespace lifebench
