#include "app/cli/preset_options.h"

#include "app/cli/verbs.h"
#include "core/formats/own/labels.h"
#include "core/support/error.h"
#include "core/support/parallel.h"

namespace lifebench {

std::vector<Option> withPresetOptions(const std::vector<Option>& own) {
    std::vector<Option> options{
        {"PRESET", {}, Cli::tr("A built-in's name, or any file that Lifebench opens"), Option::Takes::Required},
        {"--seed", "N", Cli::tr("Replaces the preset's seed")},
        {"--set", "KEY=VALUE", Cli::tr("Changes a parameter, or a cell such as rules[0][1]; may be repeated"),
         Option::Takes::Many},
        {"--matrix", "FILE", Cli::tr("Loads a rule table, and sets the number of species from it")},
        {"--cities", "FILE", Cli::tr("Takes the cities of tsp from a TSPLIB file or a table of x and y")},
        {"--sandbox-engine", "NAME",
         Cli::tr(
             "The engine that a Sandbox Science preset was made with: cpu or gpu. By default gpu, unless it gives a forceFactor")},
        {"--threads", "N", Cli::tr("How many threads to use; all cores by default. It never changes a result")},
    };
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

WorldRequest requestFrom(const Arguments& arguments) {
    const auto given = [&](const char* flag) {
        return arguments.has(flag) ? std::optional(arguments.text(flag)) : std::nullopt;
    };
    return {arguments.text("PRESET"), arguments.wholeNumber("--seed", 0, maxSeed),
            given("--matrix"),        given("--sandbox-engine"),
            arguments.texts("--set"), given("--cities")};
}

Opened openFromArguments(const Arguments& arguments, Use use) {
    Opened opened = openAsRequested(requestFrom(arguments), use);
    printMessages(opened.notices);
    return opened;
}

void withThreadsFrom(const Arguments& arguments, const std::function<void()>& work) {
    withThreads(static_cast<int>(arguments.wholeNumber("--threads", 0, maxThreads).value_or(0)), work);
}

} // namespace lifebench
