#include "core/lab/screening/subject.h"

#include "core/evolution/engine/strategy_parameters.h"
#include "core/support/portable_math.h"

namespace lifebench::screening {

double Axis::shareOf(double value) const {
    const double within = std::clamp(value, low, high);
    return logarithmic ? portable::log(within / low) / portable::log(high / low) : (within - low) / (high - low);
}

double Axis::valueAt(double share) const {
    return logarithmic ? low * portable::exp(share * portable::log(high / low)) : low + share * (high - low);
}

bool Subject::existsFor(const Model& model) {
    return &model == tableSubject().facts().model || &model == bodySubject().facts().model;
}

const Subject& Subject::of(const Model& model) {
    if (!existsFor(model)) {
        throw InputError(
            Core::tr("the model \"%1\" has no atlas; give a world of particles or creatures").arg(model.info().id));
    }
    return &model == tableSubject().facts().model ? tableSubject() : bodySubject();
}

Run Subject::Specimen::start() const {
    if (genomes.isEmpty()) {
        return Run(preset);
    }
    const Replacement replacement = preset.model->info().replacementByGenomes(genomes);
    // The run's own strategy may need more bodies than these, and takes no part in their trial.
    Changes conditions =
        changesBetween(preset.model->info().parameters, Preset::of(*preset.model).parameters, preset.parameters);
    const std::vector<ParameterSpec> strategy = evolution::strategyParameters({}, {}, 1);
    std::erase_if(conditions, [&](const Change& change) {
        return change.key == u"population" || std::ranges::count(strategy, change.key, &ParameterSpec::key) > 0;
    });
    conditions.insert(conditions.end(), replacement.changes.begin(), replacement.changes.end());
    Preset trial = Preset::of(*preset.model, conditions, preset.seed);
    trial.name = preset.name;
    Run run(trial);
    run.apply(replacement.event);
    return run;
}

} // namespace lifebench::screening
