// What an experiment must be for every run of it to be made.

#include "core/lab/experiment/grounds.h"
#include "core/lab/experiment/size_limits.h"
#include "core/lab/experiment/tunables.h"

#include <QSet>

namespace lifebench::lab {
namespace {

void checkFactors(const std::vector<Factor>& factors, int repeats) {
    if (combinationsOf(factors) * repeats < 1) {
        throw InputError(Core::tr("each varied parameter needs a value, and there must be at least one repeat"));
    }
    QSet<QString> earlier;
    for (const Factor& factor : factors) {
        QSet<QString> labels;
        QSet<QString> addresses;
        for (const Level& level : factor.levels) {
            if (level.label.trimmed().isEmpty() || labels.contains(level.label)) {
                throw InputError(
                    Core::tr("arms must have different names or values, but \"%1\" is empty or comes twice")
                        .arg(excerpt(level.label)));
            }
            labels << level.label;
            for (const Change& change : level.changes) {
                addresses << change.address();
            }
        }
        if (earlier.intersects(addresses)) {
            throw InputError(Core::tr("%1 is varied twice").arg(*(earlier & addresses).begin()));
        }
        earlier += addresses;
    }
}

void checkArm(const Experiment& experiment, std::size_t arm, const Changes& ofFounders) {
    const Preset own = experiment.presetOf(arm);
    if (experiment.audit && own.mainMetric() != experiment.presetOf(0).mainMetric()) {
        throw InputError(Core::tr("it is selected on %1 and the first arm on %2, so they cannot share an audit")
                             .arg(own.mainMetric(), experiment.presetOf(0).mainMetric()));
    }
    for (const Change& change : ofFounders) {
        if (own.parameters.value(change.key) != change.value) {
            throw InputError(Core::tr("it starts from the given genomes, so its %1 must be %2")
                                 .arg(change.key, valueToText(change.value)));
        }
    }
    if (experiment.countsEvaluations) {
        std::ignore = own.model->info().firstEvaluations(own.parameters, experiment.budget);
    }
}

} // namespace

void Experiment::check() const {
    requireModestSize(*this);
    checkFactors(factors, mostRepeats());
    if (!perRepeat.isEmpty() && !(landscapeKeys().contains(perRepeat) && preset.parameters.declares(perRepeat))) {
        throw InputError(
            Core::tr(
                "a repeat can have its own instance of a problem or terrain_seed of creatures, but not its own \"%1\"")
                .arg(excerpt(perRepeat)));
    }
    if (budget < 1) {
        throw InputError(Core::tr("the budget must be at least 1"));
    }
    if (countsEvaluations && budget < founders.size()) {
        throw InputError(Core::tr("a budget of %1 evaluations does not cover the first generation of %2")
                             .arg(budget)
                             .arg(founders.size()));
    }
    if (audit && !preset.model->info().hasAudit) {
        throw InputError(Core::tr("the model \"%1\" has no audit").arg(preset.model->info().id));
    }
    const Changes ofFounders =
        founders.isEmpty() ? Changes() : preset.model->info().replacementByGenomes(founders).changes;
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        atPlace(Core::tr("arm \"%1\"").arg(excerpt(label(arm))), [&] { checkArm(*this, arm, ofFounders); });
    }
    checkGrounds(*this);
    std::ignore = testedMetric();
    if (hasStages() && !metricSpec(steeringMetric).comparable) {
        throw InputError(
            Core::tr("%1 is scaled within each run, so neither tuning nor stopping can go by it").arg(steeringMetric));
    }
    if (repeatLimit && groupCount() < 2) {
        throw InputError(Core::tr("there is nothing to compare, so it cannot stop when the winners are clear"));
    }
    checkTuning(*this);
}

} // namespace lifebench::lab
