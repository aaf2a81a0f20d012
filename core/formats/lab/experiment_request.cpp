#include "core/formats/lab/experiment_request.h"

#include "core/evolution/keys.h"
#include "core/formats/lab/experiment_folder.h"
#include "core/formats/open.h"
#include "core/formats/own/labels.h"
#include "core/lab/experiment/overrides.h"
#include "core/lab/experiment/plan.h"
#include "core/lab/experiment/size_limits.h"
#include "core/support/error.h"

#include <QSet>

#include <map>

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
    QSet<QString> labels;
    for (const lab::Level& level : known->levels) {
        labels << level.label;
    }
    std::ranges::copy_if(factor.levels, std::back_inserter(known->levels),
                         [&](const lab::Level& level) { return !labels.contains(level.label); });
}

/// Refuses what is bound to be too large before its values are made, of which a few characters can ask for billions.
void requireModestRequest(const lab::Experiment& experiment, const ExperimentRequest& request) {
    const ParameterTable& table = experiment.preset.model->info().parameters;
    double arms = lab::combinationsOf(experiment.factors);
    std::map<QString, double> joined; // An extension may repeat the values that there are, so only the larger counts.
    for (const lab::Factor& factor : experiment.factors) {
        joined[factor.key] = static_cast<double>(factor.levels.size());
    }
    for (const QString& text : request.varied) {
        const auto [key, count] = atPlace("--vary", [&] { return lab::extentOfFactor(table, text); });
        double& known = joined[key];
        arms *= request.extends && known > 0 ? std::max(1.0, count / known) : count;
        known = std::max(known, count);
    }
    double tests = 1;
    for (const QString& text : request.tested) {
        tests *= atPlace("--test", [&] { return lab::extentOfFactor(table, text).count; });
    }
    lab::requireModestSize(std::round(arms), experiment.repeats,
                           static_cast<int>(request.tuningRuns.value_or(experiment.tuning.runs)), tests);
}

/// A new study has the audit and the diagnostics. One that goes on in its folder keeps what it began with.
lab::Experiment studyOf(const Preset& world, const ExperimentRequest& request) {
    const std::optional<QString> folder = experimentFolderAt(request.folder);
    const std::optional<lab::Experiment> begun = folder ? openPreset(*folder).experiment : std::nullopt;
    const bool goesOn = begun && begun->preset.model == world.model;
    const Changes requested = request.world.changes(*world.model);
    lab::Experiment study;
    study.preset = goesOn ? goingOnFrom(begun->preset, world, request.world) : world;
    if (std::ranges::count(requested, "diagnostics", &Change::key) == 0) {
        study.preset =
            lab::withDiagnostics(study.preset, !goesOn || !begun->preset.evolves() ||
                                                   begun->preset.parameters.flag(evolution::keys::diagnostics));
    }
    study.audit = goesOn ? begun->audit : world.model->info().hasAudit;
    return study;
}

void applyFairness(lab::Experiment& experiment, const ExperimentRequest& request) {
    experiment.tuning.runs = static_cast<int>(request.tuningRuns.value_or(experiment.tuning.runs));
    experiment.tuning.keys = request.tuningKeys.isEmpty() ? experiment.tuning.keys : request.tuningKeys;
    experiment.perRepeat = request.perRepeat.isEmpty() ? experiment.perRepeat : request.perRepeat;
    if (!request.tested.isEmpty()) {
        experiment.tests.clear();
    }
    for (const QString& text : request.tested) {
        experiment.tests.push_back(
            atPlace("--test", [&] { return lab::factorFromText(experiment.preset.model->info().parameters, text); }));
    }
    if (request.untilClear || experiment.repeatLimit) {
        experiment.repeatLimit = experiment.repeats;
    }
}

QStringList idleRequests(const lab::Experiment& experiment, const Changes& requested) {
    QStringList notices;
    for (const Change& change : requested) {
        if (experiment.preset.parameters.has(change.key) && !lab::countsInSomeArm(experiment, change.key)) {
            notices << hasNoEffect(change.key);
        }
    }
    for (const QString& address : lab::overriddenByArms(experiment, requested)) {
        notices << Core::tr("--set %1 has no effect, since every arm has its own value for it.").arg(address);
    }
    return notices;
}

} // namespace

lab::Experiment experimentOf(const ExperimentRequest& request, QStringList& notices) {
    const Opened opened = openAsRequested(request.world, Use::UnderArms);
    const Model& model = *opened.preset.model;
    lab::Experiment experiment = opened.experiment ? *opened.experiment : studyOf(opened.preset, request);
    if (opened.experiment) {
        experiment.preset = opened.preset;
    } else if (opened.isGenomeFile()) {
        experiment.startFrom(opened.genomes);
    }
    experiment.engine = engineRevision;
    experiment.factors.insert(experiment.factors.begin(), request.listed.begin(), request.listed.end());
    experiment.repeats = static_cast<int>(request.repeats.value_or(experiment.repeats));
    requireModestRequest(experiment, request);
    for (const QString& text : request.varied) {
        addFactor(experiment, atPlace("--vary", [&] { return lab::factorFromText(model.info().parameters, text); }),
                  request.extends);
    }
    applyFairness(experiment, request);
    if (request.budget) {
        experiment.budget = *request.budget;
        experiment.countsEvaluations = request.countsEvaluations;
    } else if (experiment.budget == 0) {
        throw InputError(Core::tr("give the budget with one of --steps and --evaluations"));
    }
    experiment.metric = request.metric.isEmpty() ? experiment.metric : request.metric;
    if (!request.metric.isEmpty() && !experimentFolderAt(request.world.source)) {
        experiment.steeringMetric = request.metric; // A folder that goes on keeps the one that it began with.
    }
    experiment.fillInMetrics();
    // An audit that nobody insists on gives way to arms that cannot share one.
    const bool wanted = request.audit.value_or(experiment.audit);
    experiment.audit = wanted && (request.audit || experiment.metric.endsWith(lab::auditSuffix) ||
                                  experiment.steeringMetric.endsWith(lab::auditSuffix));
    experiment.check();
    experiment.audit = wanted && experiment.canBeAudited();
    notices << opened.notices << unusedPopulation(opened) << lab::designWarnings(experiment)
            << idleRequests(experiment, request.world.changes(model));
    return relabelled(experiment);
}

} // namespace lifebench
