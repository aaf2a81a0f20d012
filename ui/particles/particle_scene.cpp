#include "ui/particles/particle_scene.h"

#include "core/particles/particle.h"
#include "ui/particles/species_look.h"

#include <array>

namespace lifebench::particles {

Scene sceneOf(const Frame& anyFrame, const Preset& preset) {
    const Parameters& view = preset.view;
    const auto& frame = static_cast<const ParticleFrame&>(anyFrame);
    std::array<QRgb, maxSpecies> colors{};
    for (int species = 0; QRgb & color : colors) {
        color = speciesColor(view, species++).rgb();
    }
    Scene scene{.world = {frame.width, frame.height},
                .individuals = frame.dots.size(),
                .squares = view.choice("shape") == u"square",
                .fade = view.real("trail")};
    const auto size = static_cast<float>(view.real("size"));
    scene.marks.reserve(frame.dots.size());
    for (const ParticleFrame::Dot& dot : frame.dots) {
        scene.marks.push_back({dot.x, dot.y, 0, size, colors[dot.species]});
    }
    return scene;
}

} // namespace lifebench::particles
