#include "core/formats/world_request.h"

#include "core/formats/open.h"
#include "core/formats/own/labels.h"
#include "core/formats/tables/cities.h"
#include "core/models/creatures/trial/keys.h"
#include "core/models/problems/keys.h"
#include "core/support/error.h"

namespace lifebench {

Changes WorldRequest::changes(const Model& model) const {
    Changes all;
    for (const QString& assignment : assignments) {
        all.push_back(changeFromText(model.info().parameters, assignment));
    }
    return all;
}

Preset goingOnFrom(const Preset& begun, Preset world, const WorldRequest& request) {
    using creatures::keys::arithmetic;
    if (begun.model == world.model && world.parameters.declares(arithmetic) &&
        begun.parameters.choice(arithmetic) == u"double" &&
        std::ranges::count(request.changes(*world.model), QString(arithmetic), &Change::key) == 0) {
        world.parameters.set(arithmetic, QString("double"));
    }
    return world;
}

QStringList unusedPopulation(const Opened& opened) {
    if (!opened.run || !opened.preset.model->info().hasGenomeFiles()) {
        return {};
    }
    return {Core::tr(
        "Only the settings of the saved run are used. To start from its bodies, give the genome file that --state-out writes.")};
}

QString hasNoEffect(const QString& key) {
    return Core::tr("%1 has no effect under the other settings.").arg(key);
}

Opened openAsRequested(const WorldRequest& request, Use use) {
    Opened opened = openPreset(request.source, request.seed);
    if (request.sandboxEngine) {
        const auto named = std::ranges::find(opened.readings, request.sandboxEngine->toLower(), &EngineReading::engine);
        if (named == opened.readings.end()) {
            throw InputError(
                Core::tr("--sandbox-engine must be cpu or gpu, and goes with a world from Sandbox Science"));
        }
        opened.adopt(*named);
    } else if (!opened.readings.empty()) {
        opened.notices << Core::tr("If it was made with the other engine, add --sandbox-engine %1.")
                              .arg(opened.readings.back().engine);
    }
    Preset& preset = opened.preset;
    const Preset asOpened = preset;
    preset.seed = request.seed.value_or(preset.seed);
    if (request.matrixPath) {
        const QString path = *request.matrixPath;
        preset = atPlace(path, [&] { return withRuleTable(preset, readRuleTable(path)); });
    }
    if (request.citiesPath) {
        atPlace(*request.citiesPath,
                [&] { preset = withCities(preset, readCities(*request.citiesPath, opened.notices)); });
    }
    const ParameterTable& table = preset.model->info().parameters;
    Changes changes;
    atPlace("--set", [&] {
        changes = request.changes(*preset.model);
        preset.change(changes);
    });
    if (request.citiesPath && !table.at(problems::keys::cities).isUsed(preset.parameters)) {
        opened.notices << hasNoEffect("--cities");
    }
    preset = relabelled(preset, asOpened);
    for (const Change& change : changes) {
        if (use == Use::AsItIs && !table.at(change.key).isUsed(preset.parameters) &&
            preset.parameters.has(change.key)) {
            opened.notices << hasNoEffect(change.key);
        }
    }
    if (opened.imported && opened.run && !restartingKey(opened).isEmpty()) {
        opened.notices
            << Core::tr("%1 restarts the world, so the particles in the file are not used.").arg(restartingKey(opened));
        opened.run.reset();
    }
    return opened;
}

QString restartingKey(const Opened& opened) {
    const ParameterTable& table = opened.preset.model->info().parameters;
    const Changes changes = changesBetween(table, opened.run->current().parameters, opened.preset.parameters);
    if (const Change* restarting = firstRestarting(table, changes)) {
        return restarting->key;
    }
    return opened.preset.seed != opened.run->start.seed ? QStringLiteral("seed") : QString();
}

Exported exportOpened(const Opened& opened, const QString& format) {
    std::optional<DataTable> population;
    if (opened.run && restartingKey(opened).isEmpty()) {
        Run run(*opened.run);
        run.setParameters(opened.preset.parameters);
        population = run.simulation().population();
    }
    return exportPreset(opened.preset, format, population ? &*population : nullptr);
}

} // namespace lifebench
