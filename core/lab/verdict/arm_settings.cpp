#include "core/lab/verdict/arm_settings.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/lab/experiment/grounds.h"

namespace lifebench::lab {
namespace {

QStringList settingsWhere(const Preset& preset, const std::function<bool(const ParameterSpec&)>& wanted) {
    QStringList settings;
    for (const ParameterSpec& spec : preset.model->info().parameters) {
        if (preset.evolves() && spec.movesWorld && wanted(spec) && spec.isUsed(preset.parameters)) {
            settings << spec.key + u'=' + valueToText(preset.parameters.value(spec.key));
        }
    }
    return settings;
}

} // namespace

bool isOwnScore(const Experiment& experiment, const QString& metric) {
    const QString key = isRescored(metric) ? experiment.presetOf(0).mainMetric() : metric;
    return key.contains(u"fitness") || QStringList{"best_cost", "error", "hypervolume"}.contains(key);
}

QStringList taskSettings(const Preset& preset) {
    return settingsWhere(
        preset, [&](const ParameterSpec& spec) { return setsTheTask(preset.model->info().parameters, spec.key); });
}

QStringList solvingSettings(const Preset& preset) {
    const QString key = "precision";
    return preset.parameters.declares(key) ? QStringList{key + u'=' + valueToText(preset.parameters.value(key))}
                                           : QStringList();
}

QStringList selectionSettings(const Preset& preset) {
    static const ParameterTable strategy(evolution::algorithmParameters({}, {}, 0));
    return settingsWhere(
        preset, [](const ParameterSpec& spec) { return strategy.contains(spec.key) && spec.key != u"crossover_rate"; });
}

QString selectionOf(const Preset& preset) {
    const bool selects =
        preset.evolves() && preset.model->info().parameters.at(evolution::keys::selection).isUsed(preset.parameters);
    return selects ? preset.parameters.choice(evolution::keys::selection) : QString();
}

QString methodOf(const Preset& preset) {
    const bool choosesAlgorithm = preset.evolves() && preset.parameters.declares(evolution::keys::algorithm);
    return (choosesAlgorithm ? preset.parameters.choice(evolution::keys::algorithm) : QString()) + selectionOf(preset);
}

} // namespace lifebench::lab
