#include "app/cli/preset_options.h"
#include "app/cli/progress.h"
#include "app/cli/verbs.h"
#include "app/stop_signals.h"
#include "core/formats/lab/screening_folder.h"
#include "core/lab/screening/options.h"
#include "core/text/number_text.h"

namespace lifebench {
namespace {

QString flagOf(const ParameterSpec& spec) {
    return "--" + QString(spec.key).replace(u'_', u'-');
}

Parameters screeningOptionsFrom(const Arguments& arguments) {
    Parameters options = screening::optionTable().defaults();
    for (const ParameterSpec& spec : screening::optionTable()) {
        const QString flag = flagOf(spec);
        if (arguments.has(flag)) {
            const std::optional<double> number = parseNumber(arguments.text(flag), DecimalMark::Point);
            // 0,250 may be a quarter or 250, so only whole numbers may be grouped.
            if (!number || (!spec.isWhole() && arguments.text(flag).contains(u','))) {
                throw InputError(
                    Core::tr("%1 is %2, but must be %3").arg(flag, excerpt(arguments.text(flag)), spec.expectation()));
            }
            spec.checkNumber(*number, flag);
            options.set(spec.key, *number);
        }
    }
    return options;
}

void screenTables(const Arguments& arguments) {
    using namespace screening;
    const Parameters options = screeningOptionsFrom(arguments);
    const bool breeds = arguments.has("--like") || arguments.has("--mutation");
    const Screening search{openFromArguments(arguments).preset, options, breeds ? Source::Mutations : Source::Random};
    search.check();
    const bool givesRules = arguments.has("--matrix") || !arguments.texts("--set").filter("rules").isEmpty();
    if (givesRules && !breeds) {
        printMessages({Cli::tr("Random tables replace the given rules. Add --like to screen mutations of them.")});
    }
    const ScreeningFolder folder(arguments.text("--out"));
    const OrderlyStop stop;
    std::vector<Candidate> candidates;
    {
        Progress progress(static_cast<qint64>(search.size()));
        batchOf(search).run(stop.interrupt(), [&](Candidate candidate) {
            candidates.push_back(std::move(candidate));
            progress.update(std::ssize(candidates));
        });
    }
    const Ranking ranking = rank(std::move(candidates), options);
    if (ranking.kept > 0) {
        folder.write(search, ranking);
    }
    if (ranking.placings.size() < search.size()) {
        throw Error(Cli::tr("interrupted after %1 of %2 tables; those are ranked in %3")
                        .arg(QString::number(ranking.placings.size()), QString::number(search.size()),
                             arguments.text("--out")));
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
        options.push_back({flagOf(spec), spec.isWhole() ? "N" : "X",
                           Cli::tr("%1 The default is %2").arg(spec.help.text(), valueToText(spec.defaultValue))});
    }
    return {"screen", Cli::tr("Try many rule tables, and keep the best"), withPresetOptions(options),
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { screenTables(arguments); }); }};
}

} // namespace lifebench
