#include "core/formats/own/experiment_file.h"

#include "core/formats/own/envelope.h"
#include "core/text/json_text.h"

namespace lifebench {
namespace {

lab::Factor armsFromJson(const ParameterTable& table, const QJsonArray& entries) {
    lab::Factor arms;
    for (const auto& entry : entries) {
        arms.levels.push_back(atPlace(cellKey("arms", static_cast<int>(arms.levels.size())), [&] {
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

} // namespace

QJsonObject experimentToJson(const lab::Experiment& experiment) {
    QJsonObject file = presetToJson(experiment.preset, QStringLiteral("experiment"));
    QJsonArray varied;
    for (const lab::Factor& factor : experiment.factors) {
        if (factor.key.isEmpty()) {
            file["arms"] = armsToJson(factor);
        } else {
            varied.append(variedToJson(factor));
        }
    }
    file["vary"] = varied;
    file["repeats"] = experiment.repeats;
    file[experiment.countsEvaluations ? "evaluations" : "steps"] = qint64{experiment.budget};
    file["metric"] = experiment.metric;
    file["audit"] = experiment.audit;
    file["engine"] = experiment.engine;
    if (!experiment.founders.isEmpty()) {
        file["founders"] = experiment.founders;
    }
    return file;
}

lab::Experiment experimentFromJson(const QJsonObject& stored, std::optional<Seed> seed) {
    const QJsonObject file = migrated(stored);
    lab::Experiment experiment;
    experiment.preset = presetFromJson(
        file, {"arms", "vary", "repeats", "steps", "evaluations", "metric", "audit", "engine", "founders"}, seed);
    const ParameterTable& table = experiment.preset.model->info().parameters;
    if (file.contains("arms")) {
        experiment.factors.push_back(armsFromJson(table, arrayAt(file, "arms")));
    }
    for (const auto& entry : arrayAt(file, "vary")) {
        experiment.factors.push_back(atPlace("vary", [&] { return variedFromJson(table, entry.toObject()); }));
    }
    if (file.contains("steps") && file.contains("evaluations")) {
        throw InputError(Core::tr("the budget must be in steps or in evaluations, not both"));
    }
    if (file.contains("audit") && !file["audit"].isBool()) {
        throw InputError(Core::tr("%1 must be %2").arg("audit", Core::tr("true or false")));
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
    return experiment;
}

QByteArray experimentFile(const lab::Experiment& experiment) {
    return formatEnvelope(experimentToJson(experiment), *experiment.preset.model);
}

} // namespace lifebench
