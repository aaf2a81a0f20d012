#include "ui/models/particles/particle_scene.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "ui/models/particles/matrix/species_look.h"

#include <array>
#include <numeric>

namespace lifebench::particles {
namespace {

void colorBySpeed(Scene& scene, const ParticleFrame& frame, const Parameters& view) {
    constexpr std::size_t shades = 64;
    std::array<QRgb, shades> colors{};
    for (float shade = 0; QRgb & color : colors) {
        color = scene.look.legible(speedColor(view, shade++ / (shades - 1)));
    }
    // The mean speed has the middle colour, except in a world that has come to rest, whose jitter means nothing.
    constexpr double slowestMiddle = 0.2;
    const double sum = std::accumulate(frame.dots.begin(), frame.dots.end(), 0.0,
                                       [](double total, const ParticleFrame::Dot& dot) { return total + dot.speed; });
    const double middle = std::max(slowestMiddle, sum / static_cast<double>(frame.dots.size()));
    for (std::size_t id = 0; id < frame.dots.size(); ++id) {
        const double ratio = frame.dots[id].speed / middle;
        const double share = 1 - 1 / (1 + ratio * ratio);
        scene.marks[id].color = colors[std::min(static_cast<std::size_t>(share * shades), shades - 1)];
    }
}

/// Hides what lies outside the slice, and outlines its two faces. Both numbers are shares.
void cutSlice(Scene& scene, double thickness, double place) {
    constexpr QRgb outline = 0xffe69f00;
    const auto front = static_cast<float>(place * (1 - thickness) * scene.depth);
    const auto back = front + static_cast<float>(thickness * scene.depth);
    for (Mark& mark : scene.marks) {
        mark.color = mark.z < front || mark.z > back ? 0 : mark.color;
    }
    const auto width = static_cast<float>(scene.world.width());
    const auto height = static_cast<float>(scene.world.height());
    for (const float z : {front, back}) {
        const std::array<Mark, 4> corners{{{0, 0, z, 0, outline},
                                           {width, 0, z, 0, outline},
                                           {width, height, z, 0, outline},
                                           {0, height, z, 0, outline}}};
        for (std::size_t side = 0; side < corners.size(); ++side) {
            scene.lines.insert(scene.lines.end(), {corners[side], corners[(side + 1) % corners.size()]});
        }
    }
}

} // namespace

Scene sceneOf(const Frame& anyFrame, const Preset& preset) {
    const Parameters& view = preset.view;
    const auto& frame = static_cast<const ParticleFrame&>(anyFrame);
    Scene scene = frame.depth > 0
                      ? walledScene({frame.width, frame.height, frame.depth}, Look::from(view))
                      : Scene{.world = {frame.width, frame.height}, .wraps = frame.wraps, .look = Look::from(view)};
    scene.individuals = frame.dots.size();
    scene.squares = view.choice(keys::shape) == u"square";
    std::array<QRgb, maxSpecies> colors{};
    // The frame may still be of a run with more species than the preset now has.
    colors.fill(QColor(Qt::gray).rgb());
    std::ranges::transform(speciesColors(preset), colors.begin(),
                           [&](const QColor& color) { return scene.look.legible(color); });
    const auto size = static_cast<float>(view.real(keys::size));
    scene.rim = frame.wraps ? 0 : size / 2;
    scene.marks.reserve(frame.dots.size());
    for (const ParticleFrame::Dot& dot : frame.dots) {
        scene.marks.push_back({dot.x, dot.y, dot.z, size, colors[dot.species]});
    }
    if (view.choice(keys::colorBy) == u"speed") {
        colorBySpeed(scene, frame, view);
    }
    if (frame.depth > 0 && view.real(keys::slice) < 1) {
        cutSlice(scene, view.real(keys::slice), view.real(keys::sliceAt));
    }
    return scene;
}

} // namespace lifebench::particles
