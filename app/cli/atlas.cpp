#include "app/cli/preset_options.h"
#include "app/cli/progress.h"
#include "app/cli/search_options.h"
#include "app/cli/verbs.h"
#include "app/stop_signals.h"
#include "core/formats/lab/search_folder.h"
#include "core/text/json_text.h"

#include <QRegularExpression>

namespace lifebench {
namespace {

using screening::Atlas;

QString axisKeys(const screening::Subject& subject) {
    return screening::atlasOptionTable(*subject.facts().model).at("x_axis").choiceKeys().join(", ");
}

void readAxes(const QString& text, const screening::Subject& subject, Parameters& options) {
    const QStringList keys = QString(text).remove(u' ').split(u',');
    if (keys.size() != 2) {
        throw InputError(Cli::tr("--axes is \"%1\", but must name two of %2").arg(excerpt(text), axisKeys(subject)));
    }
    for (const QString& key : keys) {
        if (std::ranges::count(subject.facts().axes, key, &screening::Axis::key) == 0) {
            throw InputError(Cli::tr("unknown axis \"%1\"; this model has %2").arg(excerpt(key), axisKeys(subject)));
        }
    }
    options.set("x_axis", keys[0]);
    options.set("y_axis", keys[1]);
}

void readCells(const QString& text, const ParameterSpec& side, Parameters& options) {
    static const QRegularExpression form(R"(^\s*(\d+)\s*[xX×,]\s*(\d+)\s*$)");
    const QRegularExpressionMatch sides = form.match(text);
    for (const auto& [key, group] : {std::pair("columns", 1), {"rows", 2}}) {
        const double cells = sides.captured(group).toDouble();
        if (cells < side.minimum || cells > side.maximum) {
            throw InputError(Cli::tr("--cells is \"%1\", but must be like 12x12, each side from %2 to %3")
                                 .arg(excerpt(text), QString::number(side.minimum), QString::number(side.maximum)));
        }
        options.set(key, cells);
    }
}

screening::AtlasPlan atlasPlanFrom(const Arguments& arguments) {
    const Preset world = openFromArguments(arguments).preset;
    const screening::Subject& subject = screening::Subject::of(*world.model);
    const ParameterTable& table = screening::atlasOptionTable(*world.model);
    screening::AtlasPlan plan{world, table.defaults(), arguments.has("--random")};
    for (const ParameterSpec& spec : screening::tableSubject().facts().options) {
        if (arguments.has(flagOf(spec)) && !table.contains(spec.key)) {
            throw InputError(Cli::tr("%1 applies only to an atlas of rule tables").arg(flagOf(spec)));
        }
    }
    readOptions(arguments, subject.facts().options, plan.options);
    readOptions(arguments, {&table.at("evaluations"), 1}, plan.options);
    if (arguments.has("--axes")) {
        readAxes(arguments.text("--axes"), subject, plan.options);
    }
    if (arguments.has("--cells")) {
        readCells(arguments.text("--cells"), table.at("columns"), plan.options);
    }
    plan.check();
    return plan;
}

void makeAtlas(const Arguments& arguments) {
    Atlas atlas(atlasPlanFrom(arguments));
    const std::int64_t budget = atlas.plan().options.integer("evaluations");
    const SearchFolder folder(arguments.text("--out"), atlas);
    const std::int64_t before = atlas.standing().evaluations;
    if (before > budget) {
        printMessages({Cli::tr("The atlas has had %L1 evaluations already, and stays as it is.").arg(before)});
    }
    const OrderlyStop stop;
    for (Progress progress(budget - before); atlas.standing().evaluations < budget;) {
        const std::optional<Atlas::Entry> batch = atlas.nextBatch(budget, stop.interrupt());
        if (!batch) {
            break;
        }
        folder.note(*batch);
        atlas.record(*batch);
        progress.update(batch->evaluations - before);
    }
    folder.write(atlas);
    const Atlas::Standing standing = atlas.standing();
    if (standing.evaluations < budget) {
        throw Error(Cli::tr("interrupted after %1 of %2 evaluations; the same command goes on from there")
                        .arg(standing.evaluations)
                        .arg(budget));
    }
    if (standing.coverage == 0) {
        printMessages({Cli::tr("No cell is filled, because everything that was tried broke or did not last.")});
    }
    const screening::AtlasPlan& plan = atlas.plan();
    printResult(formatJson({{"evaluations", qint64{standing.evaluations}},
                            {"coverage", standing.coverage},
                            {"qd_score", standing.qdScore},
                            {"filled", static_cast<qint64>(atlas.finds().size())},
                            {"axes", QJsonArray{plan.axis(Qt::Horizontal).key, plan.axis(Qt::Vertical).key}}},
                           {"evaluations", "coverage", "qd_score"}));
}

} // namespace

Command atlasVerb() {
    std::vector<Option> options{
        {"--evaluations", "N", Cli::tr("How many genomes are tried in all; with a larger N, an atlas goes on"),
         Option::Takes::Required},
        {"--out", "DIR", Cli::tr("The folder for atlas.csv and a file for each filled cell"), Option::Takes::Required},
        {"--axes", "A,B",
         Cli::tr("For tables, two of %1. For creatures, two of %2. The first two are the default")
             .arg(axisKeys(screening::tableSubject()), axisKeys(screening::bodySubject()))},
        {"--cells", "WxH", Cli::tr("The columns and rows of the grid; 12x12 by default")},
        {"--random",
         {},
         Cli::tr("Makes the control, in which every genome is drawn at random"),
         Option::Takes::Nothing}};
    std::ranges::transform(screening::tableSubject().facts().options, std::back_inserter(options), optionFor);
    return {"atlas", Cli::tr("Evolve a map of every kind of rule table or gait"), withPresetOptions(options),
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { makeAtlas(arguments); }); }};
}

} // namespace lifebench
