#include "core/lab/verdict/arm_settings.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"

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

bool isOwnScore(const MetricSpec& metric) {
    return metric.key.contains(u"fitness");
}

bool setsTheTask(const ParameterTable& table, const QString& key) {
    // A model declares the settings of its method under one heading.
    return QByteArrayView(table.at(key).group.source) != table.at(evolution::keys::selection).group.source;
}

QStringList taskSettings(const Preset& preset) {
    return settingsWhere(
        preset, [&](const ParameterSpec& spec) { return setsTheTask(preset.model->info().parameters, spec.key); });
}

QStringList selectionSettings(const Preset& preset) {
    static const ParameterTable strategy(evolution::algorithmParameters({}, {}, 0));
    return settingsWhere(
        preset, [](const ParameterSpec& spec) { return strategy.contains(spec.key) && spec.key != u"crossover_rate"; });
}

QString selectionOf(const Preset& preset) {
    return preset.evolves() ? preset.parameters.choice(evolution::keys::selection) : QString();
}

} // namespace lifebench::lab
