#include "ui/document/model_ui.h"

namespace lifebench {

std::unique_ptr<Frame> frameAfter(const Preset& preset, Step steps, const Interrupt& interrupt) {
    const std::unique_ptr<Simulation> world = preset.model->start(preset.parameters, preset.seed);
    for (Step step = 0; step < steps && !interrupt.requested(); ++step) {
        world->advance(step, interrupt);
    }
    return world->frame();
}

} // namespace lifebench
