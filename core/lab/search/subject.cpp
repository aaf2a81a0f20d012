#include "core/lab/search/subject.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/lab/search/atlas_plan.h"
#include "core/support/portable_math.h"

namespace lifebench::search {

double DescriptorAxis::shareOf(double value) const {
    const double within = std::clamp(value, low, high);
    return logarithmic ? portable::log(within / low) / portable::log(high / low) : (within - low) / (high - low);
}

double DescriptorAxis::valueAt(double share) const {
    return logarithmic ? low * portable::exp(share * portable::log(high / low)) : low + share * (high - low);
}

bool Subject::existsFor(const Model& model) {
    return &model == tableSubject().model || &model == bodySubject().model;
}

const Subject& Subject::of(const Model& model) {
    if (!existsFor(model)) {
        throw InputError(
            Core::tr("the model \"%1\" has no atlas; give a world of particles or creatures").arg(model.info().id));
    }
    return &model == tableSubject().model ? tableSubject() : bodySubject();
}

Run Specimen::start() const {
    if (!preset.model->info().hasGenomeFiles()) {
        return Run(preset);
    }
    const Replacement replacement = preset.model->info().replacementByGenomes(genomes);
    // The run's own strategy may need more bodies than these, and takes no part in their trial.
    Changes conditions =
        changesBetween(preset.model->info().parameters, Preset::of(*preset.model).parameters, preset.parameters);
    const std::vector<ParameterSpec> strategy = evolution::algorithmParameters({}, {}, 1);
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

const Preset& Exploration::world() const {
    return m_plan.world;
}

const Parameters& Exploration::options() const {
    return m_plan.options;
}

evolution::Evaluation Exploration::evaluationOf(const Elite& find, evolution::Needs /*needs*/) const {
    return {{find.score}, {find.score}, m_plan.descriptorOf(find)};
}

double Exploration::distance(const Elite& a, const Elite& b) const {
    return distanceBetween(m_plan.descriptorOf(a), m_plan.descriptorOf(b));
}

bool Exploration::score(std::span<Elite> finds, evolution::Needs /*needs*/, const Interrupt& interrupt) const {
    m_plan.requirePresentEngine();
    if (!measure(finds, interrupt)) {
        return false;
    }
    std::vector<Elite*> confirmed;
    for (std::vector<Elite*> finalists = winners(finds); !finalists.empty();) {
        if (!confirm(finalists, interrupt)) {
            return false;
        }
        confirmed.insert(confirmed.end(), finalists.begin(), finalists.end());
        finalists = winners(finds);
        std::erase_if(finalists, [&](const Elite* find) { return std::ranges::count(confirmed, find) > 0; });
    }
    return true;
}

std::vector<Elite*> Exploration::winners(std::span<Elite> finds) const {
    std::vector<Elite*> winners;
    for (Elite& find : finds) {
        const QPoint cell = m_plan.cellOf(find);
        if (find.score <= m_toBeat(find)) {
            continue;
        }
        const auto rival = std::ranges::find(winners, cell, [&](const Elite* each) { return m_plan.cellOf(*each); });
        if (rival == winners.end()) {
            winners.push_back(&find);
        } else if (find.score > (*rival)->score) {
            *rival = &find;
        }
    }
    return winners;
}

} // namespace lifebench::search
