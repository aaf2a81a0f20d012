#include "ui/particles/particles_ui.h"

#include "core/particles/particle_model.h"
#include "ui/particles/particle_scene.h"
#include "ui/particles/particles_view.h"
#include "ui/view/raster_canvas.h"

namespace lifebench::particles {
namespace {

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    constexpr Step stepsToTakeShape = 250;
    return pictureOf(sceneOf(*frameAfter(preset, stepsToTakeShape, interrupt), preset), {.zoom = 1.8}, size);
}

QImage picture(const Frame& frame, const Preset& preset, QSize size) {
    return pictureOf(sceneOf(frame, preset), {}, size);
}

} // namespace

ModelUi modelUi() {
    return {.model = &model(),
            .firstPreset = "cells",
            .pace = 60,
            .createView = createView,
            .thumbnail = thumbnail,
            .picture = picture};
}

} // namespace lifebench::particles
