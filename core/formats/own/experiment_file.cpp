#include "core/formats/own/experiment_file.h"

#include "core/formats/own/envelope.h"
#include "core/text/json_text.h"

namespace lifebench {
namespace {

lab::Factor armsFromJson(const ParameterTable& table, const QJsonObject& file, const QString& key) {
    lab::Factor arms;
    for (const auto& entry : arrayAt(file, key)) {
        arms.levels.push_back(atPlace(cellKey(key, static_cast<int>(arms.levels.size())), [&] {
            const QJsonObject arm = entry.toObject();
            requireKnownKeys(arm, {"name", "parameters", "shown_as"});
            return lab::Level{textAt(arm, "name"), changesFromJson(table, objectAt(arm, "parameters")),
                              textAt(arm, "shown_as")};
        }));
    }
    return arms;
}

lab::Factor variedFromJson(const ParameterTable& table, const QJsonObject& entry) {
    requireKnownKeys(entry, {"key", "values", "shown_as"});
    Changes values;
    for (const auto& value : arrayAt(entry, "values")) {
        values.push_back(changesFromJson(table, {{textAt(entry, "key"), value}}).front());
    }
    lab::Factor factor = lab::Factor::of(values);
    // By label and not by place, so that a name stays with its value when the list is edited.
    const QJsonObject names = objectAt(entry, "shown_as");
    for (lab::Level& level : factor.levels) {
        level.name = textAt(names, level.label);
    }
    return factor;
}

QJsonArray armsToJson(const lab::Factor& factor) {
    QJsonArray entries;
    for (const lab::Level& level : factor.levels) {
        QJsonObject entry{{"name", level.label}, {"parameters", changesToJson(level.changes)}};
        if (!level.name.isEmpty()) {
            entry["shown_as"] = level.name;
        }
        entries.append(entry);
    }
    return entries;
}

QJsonObject variedToJson(const lab::Factor& factor) {
    QJsonArray values;
    QJsonObject names;
    for (const lab::Level& level : factor.levels) {
        values.append(valueToJson(level.changes.front().value));
        if (!level.name.isEmpty()) {
            names[level.label] = level.name;
        }
    }
    QJsonObject entry{{"key", factor.key}, {"values", values}};
    if (!names.isEmpty()) {
        entry["shown_as"] = names;
    }
    return entry;
}

/// Tuning, landscapes, tests and stages. Each is written only where it is used.
void addFairness(QJsonObject& file, const lab::Experiment& experiment) {
    if (experiment.tuning.runs > 0) {
        file["tune"] = experiment.tuning.runs;
    }
    if (!experiment.tuning.keys.isEmpty()) {
        file["tune_keys"] = QJsonArray::fromStringList(experiment.tuning.keys);
    }
    if (!experiment.perRepeat.isEmpty()) {
        file["per_repeat"] = experiment.perRepeat;
    }
    for (QJsonArray tests; const lab::Factor& test : experiment.tests) {
        file["test"] = tests << variedToJson(test);
    }
    if (experiment.repeatLimit) {
        file["until_clear"] = true;
    }
    if (experiment.hasStages()) {
        file["steered_by"] = experiment.steeringMetric;
    }
}

void takeFairness(lab::Experiment& experiment, const QJsonObject& file) {
    if (file.contains("tune")) {
        experiment.tuning.runs =
            static_cast<int>(wholeNumberAt(file, "tune", lab::TuningPlan::fewestRuns, lab::TuningPlan::mostRuns));
    }
    for (const auto& key : arrayAt(file, "tune_keys")) {
        experiment.tuning.keys << key.toString();
    }
    experiment.perRepeat = textAt(file, "per_repeat");
    for (const auto& entry : arrayAt(file, "test")) {
        experiment.tests.push_back(atPlace(
            "test", [&] { return variedFromJson(experiment.preset.model->info().parameters, entry.toObject()); }));
    }
    if (file["until_clear"].toBool()) {
        experiment.repeatLimit = experiment.repeats;
    }
    experiment.steeringMetric = textAt(file, "steered_by");
}

} // namespace

QJsonObject experimentToJson(const lab::Experiment& experiment) {
    QJsonObject file = presetToJson(experiment.preset, QStringLiteral("experiment"));
    QJsonArray varied;
    for (const lab::Factor& factor : experiment.factors) {
        if (factor.key.isEmpty()) {
            file[file.contains("arms") ? "panels" : "arms"] = armsToJson(factor);
        } else {
            varied.append(variedToJson(factor));
        }
    }
    file["vary"] = varied;
    file["repeats"] = experiment.mostRepeats();
    file[experiment.countsEvaluations ? "evaluations" : "steps"] = qint64{experiment.budget};
    file["metric"] = experiment.metric;
    file["audit"] = experiment.audit;
    file["engine"] = experiment.engine;
    if (!experiment.founders.isEmpty()) {
        file["founders"] = experiment.founders;
    }
    addFairness(file, experiment);
    return file;
}

lab::Experiment experimentFromJson(const QJsonObject& stored, std::optional<Seed> seed) {
    const QJsonObject file = migrated(stored);
    lab::Experiment experiment;
    experiment.preset =
        presetFromJson(file,
                       {"arms", "panels", "vary", "repeats", "steps", "evaluations", "metric", "audit", "engine",
                        "founders", "tune", "tune_keys", "per_repeat", "test", "until_clear", "steered_by"},
                       seed);
    const ParameterTable& table = experiment.preset.model->info().parameters;
    for (const QString key : {"arms", "panels"}) {
        if (file.contains(key)) {
            experiment.factors.push_back(armsFromJson(table, file, key));
        }
    }
    for (const auto& entry : arrayAt(file, "vary")) {
        experiment.factors.push_back(atPlace("vary", [&] { return variedFromJson(table, entry.toObject()); }));
    }
    if (file.contains("steps") && file.contains("evaluations")) {
        throw InputError(Core::tr("the budget must be in steps or in evaluations, not both"));
    }
    for (const QString key : {"audit", "until_clear"}) {
        if (file.contains(key) && !file[key].isBool()) {
            throw InputError(Core::tr("%1 must be %2").arg(key, Core::tr("true or false")));
        }
    }
    const auto numberOr = [&](const QString& key, qint64 fallback, qint64 least, qint64 most) {
        return file.contains(key) ? wholeNumberAt(file, key, least, most) : fallback;
    };
    experiment.countsEvaluations = file.contains("evaluations");
    experiment.budget = numberOr(experiment.countsEvaluations ? "evaluations" : "steps", 0, 1, maxStep);
    experiment.repeats = static_cast<int>(numberOr("repeats", experiment.repeats, 1, std::numeric_limits<int>::max()));
    experiment.engine = static_cast<int>(numberOr("engine", engineRevision, 0, std::numeric_limits<int>::max()));
    experiment.metric = textAt(file, "metric");
    experiment.founders = arrayAt(file, "founders");
    experiment.audit = file["audit"].toBool(experiment.preset.model->info().hasAudit);
    takeFairness(experiment, file);
    return experiment;
}

QByteArray experimentFile(const lab::Experiment& experiment) {
    return formatEnvelope(experimentToJson(experiment), *experiment.preset.model);
}

} // namespace lifebench
