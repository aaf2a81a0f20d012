#include "ui/lab/screening/round.h"

#include "ui/models/model_uis.h"

namespace lifebench::screening {

Subject::Specimen Round::specimenOf(std::size_t number) const {
    if (atlas() == nullptr) {
        return {.preset = screening.presetOf(number), .steps = screening.steps()};
    }
    const std::vector<Atlas::FindPtr> finds = atlas()->finds();
    return atlas()->plan().specimenOf(**std::ranges::find(finds, static_cast<std::int64_t>(number), &Find::id));
}

QImage pictureOf(const Subject::Specimen& specimen, QSize size, const Interrupt& interrupt) {
    Run run = specimen.start();
    while (run.step() < specimen.steps && !interrupt.requested() && run.advance(interrupt)) {
    }
    const ModelUi& ui = uiOf(*specimen.preset.model);
    return (ui.portrait != nullptr ? ui.portrait : ui.picture)(*run.simulation().frame(), specimen.preset, size);
}

} // namespace lifebench::screening
