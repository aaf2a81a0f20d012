#include "ui/compare/setup/fixed_settings.h"

#include "ui/compare/setup/value_editors.h"

#include <QSet>

namespace lifebench::lab {
namespace {

class FixedWords {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::FixedWords)
};

QStringList keysSetByAll(const Factor& factor) {
    QHash<QString, std::size_t> uses;
    for (const Level& level : factor.levels) {
        QSet<QString> own;
        for (const Change& change : level.changes) {
            own << change.address();
        }
        for (const QString& address : std::as_const(own)) {
            ++uses[address];
        }
    }
    return uses.keys(factor.levels.size());
}

} // namespace

FixedSettings::FixedSettings(const Experiment& experiment) {
    constexpr std::size_t mostVariants = 200;
    const Preset& world = experiment.preset;
    for (const Factor& factor : experiment.factors) {
        variedKeys += keysSetByAll(factor);
    }
    for (std::size_t arm = 0; arm < std::min(experiment.armCount(), mostVariants); ++arm) {
        try {
            variants.push_back(experiment.settingsOf(arm).parameters);
        } catch (const InputError&) {
            variants.push_back(world.parameters); // The form names the fault.
        }
    }
    const Parameters usual = Preset::of(*world.model, {}, world.seed).parameters;
    QStringList said;
    for (const ParameterSpec& spec : world.model->info().parameters) {
        const Value& value = world.parameters.value(spec.key);
        const bool counts = std::any_of(variants.begin(), variants.end(),
                                        [&](const Parameters& variant) { return spec.isUsed(variant); });
        if (counts && spec.movesWorld && !spec.isTable() && !variedKeys.contains(spec.key) &&
            value != usual.value(spec.key)) {
            said << FixedWords::tr("%1: %2").arg(spec.label.text(), excerpt(valueName(spec, value)));
        }
    }
    constexpr qsizetype mostSaid = 3;
    unusual = said.size() <= mostSaid ? said.join(" · ")
                                      : FixedWords::tr("%1 · %L2 more settings")
                                            .arg(said.first(mostSaid - 1).join(" · "))
                                            .arg(said.size() - mostSaid + 1);
}

} // namespace lifebench::lab
