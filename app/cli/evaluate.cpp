#include "app/cli/preset_options.h"
#include "app/cli/verbs.h"
#include "core/formats/lab/reports/evaluation_table.h"
#include "core/text/number_text.h"

#include <QElapsedTimer>

#include <cmath>

namespace lifebench {
namespace {

void evaluate(const Arguments& arguments) {
    const Opened opened = openFromArguments(arguments);
    QElapsedTimer clock;
    clock.start();
    const QByteArray csv =
        atPlace(arguments.text("PRESET"), [&] { return evaluationCsv(opened, arguments.has("--audit")); });
    if (arguments.has("--timing")) {
        printMessages({"seconds=" + formatNumber(static_cast<double>(clock.nsecsElapsed()) / 1e9)});
    }

    printResult(csv);
}

} // namespace

Command evaluateVerb() {
    std::vector<Option> options = withPresetOptions({
        {"--audit", {}, Cli::tr("Also checks each body for cheats"), Option::Takes::Nothing},
        {"--timing", {}, Cli::tr("Prints the seconds that the trials took on standard error"), Option::Takes::Nothing},
    });
    options.front().help = Cli::tr("A genome file, or a saved run of creatures");
    return {"evaluate", Cli::tr("Score creatures, and print their distances as CSV"), options,
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { evaluate(arguments); }); }};
}

} // namespace lifebench
