#include "ui/models/particles/particle_scene.h"

#include "core/models/particles/particle.h"
#include "ui/models/particles/species_look.h"

#include <array>

namespace lifebench::particles {

Scene sceneOf(const Frame& anyFrame, const Preset& preset) {
    const Parameters& view = preset.view;
    const auto& frame = static_cast<const ParticleFrame&>(anyFrame);
    std::array<QRgb, maxSpecies> colors{};
    // The frame may still be of a run with more species than the preset now has.
    colors.fill(QColor(Qt::gray).rgb());
    const QList<QColor> known = speciesColors(preset);
    std::transform(known.begin(), known.end(), colors.begin(), [](const QColor& color) { return color.rgb(); });
    Scene scene{.world = {frame.width, frame.height},
                .wraps = frame.wraps,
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
