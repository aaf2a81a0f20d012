#include "ui/compare/setup/ready_studies.h"
#include "core/formats/own/built_ins.h"

namespace lifebench::lab {

Experiment studyOf(Preset world) {
    const std::vector<Experiment>& studies = readyStudies();
    const auto alike = std::find_if(studies.begin(), studies.end(), [&](const Experiment& each) {
        return each.preset.model == world.model && each.preset.evolves() == world.evolves();
    });
    Experiment study =
        alike != studies.end() ? *alike : Experiment{.preset = {}, .factors = {}, .budget = 500, .metric = {}};
    // A further factor, such as the environment, would replace one of the world's own settings.
    study.factors.resize(std::min<std::size_t>(study.factors.size(), 1));
    // Only the model's default world is known to be solved within the study's budget.
    const bool mayNeverEnd = study.metric == solvedMetric && world.parameters != Preset::of(*world.model).parameters;
    study.metric = study.metric.isEmpty() || mayNeverEnd ? world.mainMetric() : study.metric;
    study.preset = withDiagnostics(std::move(world));
    return study;
}

} // namespace lifebench::lab
