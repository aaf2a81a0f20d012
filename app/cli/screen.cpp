#include "app/cli/preset_options.h"
#include "app/cli/progress.h"
#include "app/cli/search_options.h"
#include "app/cli/verbs.h"
#include "app/stop_signals.h"
#include "core/formats/lab/search_folder.h"
#include "core/lab/screening/options.h"

namespace lifebench {
namespace {

void screenTables(const Arguments& arguments) {
    using namespace screening;
    Parameters options = optionTable().defaults();
    readOptions(arguments, optionTable(), options);
    const bool breeds = arguments.has("--like") || arguments.has("--mutation");
    const Screening search{openFromArguments(arguments).preset, options, breeds ? Source::Mutations : Source::Random};
    search.check();
    const bool givesRules = arguments.has("--matrix") || !arguments.texts("--set").filter("rules").isEmpty();
    if (givesRules && !breeds) {
        printMessages({Cli::tr("Random tables replace the given rules. Add --like to screen mutations of them.")});
    }
    const SearchFolder folder(arguments.text("--out"));
    const OrderlyStop stop;
    std::vector<Candidate> candidates;
    {
        Progress progress(static_cast<qint64>(search.size()));
        batchOf(search).run(stop.interrupt(), [&](Candidate candidate) {
            candidates.push_back(std::move(candidate));
            progress.update(std::ssize(candidates));
        });
    }
    bool confirmed = true;
    if (search.confirms()) {
        Progress progress(options.integer("keep"));
        qint64 lasting = 0;
        confirmed = confirmFinalists(search, candidates, stop.interrupt(), [&](const Candidate& finalist) {
            lasting += finalist.lasts == true ? 1 : 0;
            progress.update(std::min<qint64>(lasting, options.integer("keep")));
        });
    }
    const Ranking ranking = rank(std::move(candidates), options);
    if (!ranking.placings.empty()) {
        folder.write(search, ranking);
    }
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
    for (const ParameterSpec& spec : screening::optionTable()) {
        options.push_back(optionFor(spec));
    }
    return {"screen", Cli::tr("Try many rule tables, and keep the best"), withPresetOptions(options),
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { screenTables(arguments); }); }};
}

} // namespace lifebench
