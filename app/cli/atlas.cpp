#include "app/cli/outputs.h"
#include "app/cli/preset_options.h"
#include "app/cli/search_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/lab/search/keys.h"
#include "core/text/json_text.h"

#include <QRegularExpression>

namespace lifebench {
namespace {

using search::Atlas;

QString axisKeys(const search::Subject& subject) {
    return search::atlasOptionTable(*subject.model).at("x_axis").choiceKeys().join(", ");
}

void readAxes(const QString& text, const search::Subject& subject, Parameters& options) {
    const QStringList keys = QString(text).remove(u' ').split(u',');
    if (keys.size() != 2) {
        throw InputError(Cli::tr("--axes is \"%1\", but must name two of %2").arg(excerpt(text), axisKeys(subject)));
    }
    for (const QString& key : keys) {
        if (std::ranges::count(subject.axes, key, &search::DescriptorAxis::key) == 0) {
            throw InputError(Cli::tr("unknown axis \"%1\"; this model has %2").arg(excerpt(key), axisKeys(subject)));
        }
    }
    options.set(search::keys::xAxis, keys[0]);
    options.set(search::keys::yAxis, keys[1]);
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

search::AtlasPlan atlasPlanFrom(const Preset& world, const Arguments& arguments) {
    const search::Subject& subject = search::Subject::of(*world.model);
    const ParameterTable& table = search::atlasOptionTable(*world.model);
    search::AtlasPlan plan{
        {world, table.defaults(), arguments.has("--random") ? search::Method::Control : search::Method::Atlas}};
    for (const ParameterSpec& spec : search::tableSubject().options) {
        if (arguments.has(flagOf(spec)) && !table.contains(spec.key)) {
            throw InputError(Cli::tr("%1 applies only to an atlas of rule tables").arg(flagOf(spec)));
        }
    }
    if (arguments.has("--qd-offset") && !table.contains(search::keys::qdOffset)) {
        throw InputError(Cli::tr("%1 applies only to an atlas of creatures").arg("--qd-offset"));
    }
    // Unless a flag says otherwise, an atlas goes on with the arithmetic, the draws and the size that it began with.
    if (const std::vector<Atlas> begun = readAtlases(arguments.text("--out")); !begun.empty()) {
        plan.world = goingOnFrom(begun.front().plan().world, world, requestFrom(arguments));
        for (const char* key : {"whole_ranges", "tournament_size", "mutation_scale", "max_particles", "qd_offset"}) {
            if (table.contains(key) && begun.front().plan().options.declares(key)) {
                plan.options.set(key, begun.front().plan().options.value(key));
            }
        }
    }
    readOptions(arguments, subject.options, plan.options);
    readOptions(arguments, std::array{table.at("evaluations"), table.at("tournament_size")}, plan.options);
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
    const Opened opened = openFromArguments(arguments);
    const search::AtlasPlan plan = atlasPlanFrom(opened.preset, arguments);
    const std::int64_t budget = plan.options.integer(search::keys::evaluations);
    checkOutputs(arguments, {{"--out", Content::ContinuedResults}});
    const SearchFolder folder(arguments.text("--out"), plan);
    printMessages(unusedPopulation(opened) + folder.notices());
    auto& atlas = dynamic_cast<Atlas&>(folder.search());
    if (atlas.evaluations() > budget) {
        printMessages(
            {Cli::tr("The atlas has had %L1 evaluations already, and stays as it is.").arg(atlas.evaluations())});
    } else if (opened.isGenomeFile() && atlas.evaluations() > 0) {
        printMessages({Cli::tr("The atlas goes on from its own bodies. Those of the file count only at its start.")});
    }
    atlas.startFrom(opened.genomes);
    TerminalJob job;
    folder.goOn(budget, job);
    const Atlas::Standing standing = atlas.standing();
    if (standing.evaluations < budget) {
        throw Error(Cli::tr("interrupted after %1 of %2 evaluations; the same command goes on from there")
                        .arg(standing.evaluations)
                        .arg(budget));
    }
    if (standing.coverage == 0) {
        printMessages({Cli::tr("No cell is filled, because everything that was tried broke or did not last.")});
    }

    printResult(formatJson({{"evaluations", qint64{standing.evaluations}},
                            {"coverage", standing.coverage},
                            {"qd_score", standing.qdScore},
                            {"qd_offset", atlas.qdOffset()},
                            {"filled", static_cast<qint64>(atlas.finds().size())},
                            {"axes", QJsonArray{plan.axis(Qt::Horizontal).key, plan.axis(Qt::Vertical).key}}},
                           {"evaluations", "coverage", "qd_score", "qd_offset"}));
}

} // namespace

Command atlasVerb() {
    std::vector<Option> options{
        {"--evaluations", "N", Cli::tr("How many genomes are tried in all; with a larger N, an atlas goes on"),
         Option::Takes::Required},
        {"--out", "DIR",
         Cli::tr("The folder for atlas.csv, a file for each filled cell, and elites.json with all bodies"),
         Option::Takes::Required},
        {"--axes", "A,B",
         Cli::tr("For tables, two of %1. For creatures, two of %2. The first two are the default")
             .arg(axisKeys(search::tableSubject()), axisKeys(search::bodySubject()))},
        {"--cells", "WxH", Cli::tr("The columns and rows of the grid; 12x12 by default")},
        {"--tournament-size", "N",
         Cli::tr("Each parent is the fittest of N filled cells; 1 for tables and 3 for creatures by default")},
        {"--qd-offset", "X",
         search::atlasOptionTable(*search::bodySubject().model).at(search::keys::qdOffset).help.text()},
        {"--random",
         {},
         Cli::tr("Makes the control, in which every genome is drawn at random"),
         Option::Takes::Nothing}};
    std::ranges::transform(search::tableSubject().options, std::back_inserter(options), optionFor);
    return {"atlas", Cli::tr("Evolve a map of every kind of rule table or gait"), withPresetOptions(options),
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { makeAtlas(arguments); }); }};
}

} // namespace lifebench
