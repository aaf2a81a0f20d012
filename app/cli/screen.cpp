#include "app/cli/outputs.h"
#include "app/cli/preset_options.h"
#include "app/cli/search_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/options.h"
#include "core/lab/search/ranked_list.h"
#include "core/lab/search/shortlist.h"

namespace lifebench {
namespace {

void screenTables(const Arguments& arguments) {
    using namespace search;
    Parameters options = optionTable().defaults();
    // Unless a flag says otherwise, a screening goes on with the rules that it began with.
    if (const std::optional<Parameters> begun = optionsOfBegunScreening(arguments.text("--out"))) {
        for (const char* key : {"max_speed", "thorough", "fading"}) {
            options.set(key, begun->value(key));
        }
    }
    readOptions(arguments, optionTable(), options);
    const bool breeds = arguments.has("--like") || arguments.has("--mutation");
    const Screening search{
        {openFromArguments(arguments).preset, options, breeds ? Method::Variations : Method::Screening}};
    search.check();
    const bool givesRules = arguments.has("--matrix") || !arguments.texts("--set").filter("rules").isEmpty();
    if (givesRules && !breeds) {
        printMessages({Cli::tr("Random tables replace the given rules. Add --like to screen mutations of them.")});
    }
    checkOutputs(arguments, {{"--out", Content::ContinuedResults}});
    const SearchFolder folder(arguments.text("--out"), search);
    printMessages(folder.notices());
    if (folder.search().evaluations() > 0) {
        printMessages({Cli::tr("Tables kept from before: %1.").arg(folder.search().evaluations())});
    }
    TerminalJob job;
    const bool confirmed = folder.goOn(options.integer(search::keys::candidates), job);
    const Shortlist ranking = rank(dynamic_cast<const RankedList&>(folder.search()).candidates(), options);
    if (ranking.placings.size() < search.size()) {
        throw Error(Cli::tr("interrupted after %1 of %2 tables; those are ranked in %3")
                        .arg(QString::number(ranking.placings.size()), QString::number(search.size()),
                             arguments.text("--out")));
    }
    if (!confirmed) {
        throw Error(Cli::tr("interrupted before every finalist was confirmed; the tables are ranked in %1")
                        .arg(arguments.text("--out")));
    }

    printMessages(ranking.warnings);
    printMessages({Cli::tr("Kept %1 of %2 tables in %3.")
                       .arg(QString::number(ranking.kept), QString::number(search.size()), arguments.text("--out"))});
}

} // namespace

Command screenVerb() {
    std::vector<Option> options{
        {"--out", "DIR", Cli::tr("The folder for ranking.csv and the presets; it must hold no earlier screening"),
         Option::Takes::Required},
        {"--like",
         {},
         Cli::tr("Screens mutations of the preset's table in place of random tables; --mutation implies it"),
         Option::Takes::Nothing}};
    for (const ParameterSpec& spec : search::optionTable()) {
        options.push_back(optionFor(spec));
    }
    return {"screen", Cli::tr("Try many rule tables, and keep the best"), withPresetOptions(options),
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { screenTables(arguments); }); }};
}

} // namespace lifebench
