#include "core/lab/experiment/reuse.h"

#include "core/lab/experiment/race.h"
#include "core/support/packed.h"

#include <QJsonDocument>

namespace lifebench::lab {
namespace {

/// Identifies the runs of an arm before it is known what tuning will make of it.
QString designOfArm(const Experiment& design, std::size_t arm) {
    QStringList causes{fingerprintOf(design, arm)};
    if (design.tuning.runs > 0) {
        causes << QString::number(design.tuning.runs) << tuningMetricOf(design);
        std::ranges::transform(tunablesOf(design, arm), std::back_inserter(causes), &Tunable::name);
    }
    return causes.join(u' ');
}

} // namespace

QString fingerprintOf(const Experiment& experiment, std::size_t arm) {
    const Preset preset = experiment.settingsOf(arm);
    const ParameterTable& table = preset.model->info().parameters;
    const Parameters decisive = table.decisive(preset.parameters);
    QJsonObject parameters;
    for (const ParameterSpec& spec : table) {
        parameters[spec.key] = valueToJson(decisive.value(spec.key));
    }
    return fingerprintOf(experiment, parameters);
}

QString fingerprintOf(const Experiment& experiment, const QJsonObject& parameters) {
    QJsonObject causes{{"model", experiment.preset.model->info().id},
                       {"parameters", parameters},
                       {experiment.countsEvaluations ? "evaluations" : "steps", qint64{experiment.budget}},
                       {"audit", experiment.audit},
                       {"engine", experiment.engine}};
    if (!experiment.founders.isEmpty()) {
        causes["founders"] = experiment.founders;
    }
    if (!experiment.perRepeat.isEmpty()) {
        causes["per_repeat"] = experiment.perRepeat;
    }
    for (QJsonArray tests; const Factor& test : experiment.tests) {
        for (const Level& level : test.levels) {
            tests << changesToJson(level.changes);
        }
        causes["tests"] = tests;
    }
    return hashOf(QJsonDocument(causes).toJson(QJsonDocument::Compact));
}

QString differingParameter(const Experiment& first, const Experiment& second) {
    const ParameterTable& table = first.preset.model->info().parameters;
    QHash<QString, std::size_t> arms;
    for (std::size_t arm = 0; arm < second.armCount(); ++arm) {
        arms[second.label(arm)] = arm;
    }
    for (std::size_t arm = 0; arm < first.armCount(); ++arm) {
        if (const auto other = arms.constFind(first.label(arm)); other != arms.constEnd()) {
            const Changes changes = changesBetween(table, table.decisive(first.settingsOf(arm).parameters),
                                                   table.decisive(second.settingsOf(*other).parameters));
            if (!changes.empty()) {
                return changes.front().key;
            }
        }
    }
    return {};
}

std::vector<std::optional<std::size_t>> armsIn(const Experiment& from, const Experiment& to) {
    const Experiment before = from.design();
    const Experiment after = to.design();
    QHash<QString, std::size_t> present;
    for (std::size_t arm = 0; arm < to.armCount() && from.seedOf(0) == to.seedOf(0); ++arm) {
        present.insert(designOfArm(after, arm), arm);
    }
    std::vector<std::optional<std::size_t>> found(from.armCount());
    for (std::size_t arm = 0; arm < found.size(); ++arm) {
        if (const auto other = present.constFind(designOfArm(before, arm)); other != present.constEnd()) {
            found[arm] = *other;
        }
    }
    return found;
}

std::vector<bool> armsKept(const Experiment& from, const Experiment& to) {
    std::vector<bool> kept;
    for (const std::optional<std::size_t>& arm : armsIn(from, to)) {
        kept.push_back(arm.has_value());
    }
    return kept;
}

bool extends(const Experiment& wider, const Experiment& narrower) {
    const std::vector<bool> kept = armsKept(narrower, wider);
    return wider.mostRepeats() >= narrower.repeats && std::find(kept.begin(), kept.end(), false) == kept.end();
}

} // namespace lifebench::lab
