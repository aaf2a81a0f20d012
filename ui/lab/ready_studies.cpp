#include "ui/lab/ready_studies.h"

#include "core/formats/open.h"
#include "core/support/files.h"

namespace lifebench::lab {

std::vector<Experiment> readyStudies() {
    std::vector<Experiment> studies;
    for (const QString& name : QString::fromUtf8(readFile(":/experiments/index.txt")).simplified().split(u' ')) {
        studies.push_back(openPreset(":/experiments/" + name + ".json").experiment.value());
    }
    return studies;
}

Experiment studyOf(Preset world) {
    const std::vector<Experiment> studies = readyStudies();
    const auto alike = std::find_if(studies.begin(), studies.end(), [&](const Experiment& each) {
        return each.preset.model == world.model && each.preset.evolves() == world.evolves();
    });
    Experiment study =
        alike != studies.end() ? *alike : Experiment{.preset = {}, .factors = {}, .budget = 500, .metric = {}};
    // A further factor, such as the environment, would replace one of the world's own settings.
    study.factors.resize(std::min<std::size_t>(study.factors.size(), 1));
    if (world.evolves() && world.parameters.declares("diagnostics")) {
        world.change({{"diagnostics", true}});
    }
    study.metric = study.metric.isEmpty() ? world.mainMetric() : study.metric;
    study.preset = std::move(world);
    return study;
}

} // namespace lifebench::lab
