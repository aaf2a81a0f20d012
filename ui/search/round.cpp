#include "ui/search/round.h"

#include "ui/models/model_uis.h"

namespace lifebench::search {

std::vector<Atlas> Round::atlases() const {
    std::vector<Atlas> all;
    for (const auto& each : atlas() != nullptr ? searches : Searches()) {
        all.push_back(dynamic_cast<const Atlas&>(*each));
    }
    return all;
}

QImage pictureOf(const Specimen& specimen, QSize size, const Interrupt& interrupt) {
    Run run = specimen.start();
    while (run.step() < specimen.steps && !interrupt.requested() && run.advance(interrupt)) {
    }
    const ModelUi& ui = uiOf(*specimen.preset.model);
    return (ui.portrait != nullptr ? ui.portrait : ui.picture)(*run.simulation().frame(), specimen.preset, size);
}

} // namespace lifebench::search
