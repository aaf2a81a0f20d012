#include "ui/models/floys/flock_scene.h"

#include "core/models/floys/flock_settings.h"
#include "core/models/floys/keys.h"
#include "ui/widgets/colors.h"

namespace lifebench::floys {
namespace {

constexpr float tailSteps = 3;
constexpr float discInDots = 4.5F;

/// More lines or shadows than this would only hide the flock.
constexpr std::size_t mostExtras = 200'000;

QRgb withOpacity(QRgb color, float opacity) {
    return qRgba(qRed(color), qGreen(color), qBlue(color), static_cast<int>(255 * opacity));
}

Mark markAt(const Vector& at, float size, QRgb color) {
    return {at[0], at[1], at[2], size, color};
}

void addLine(Scene& scene, const Vector& from, const Vector& to, QRgb color) {
    scene.lines.insert(scene.lines.end(), {markAt(from, 0, color), markAt(to, 0, color)});
}

/// The colour of each local of an evolving flock, or none if they are coloured by role.
std::vector<QRgb> heredityColors(const Flock& flock, const QString& coloring, const Look& look) {
    std::vector<QRgb> colors;
    if (coloring == u"family" && !flock.heredity.empty()) {
        for (const std::uint32_t family : flock.families) {
            colors.push_back(familyColor(family, look));
        }
    }
    for (std::size_t gene = 0; gene < geneCount; ++gene) {
        if (coloring != QLatin1StringView(geneSpecs[gene].key)) {
            continue;
        }
        const QList<QColor> ramp{QColor(0x4a5cff), QColor(0x1db5d9), QColor(0x4be07a), QColor(0xfff03c)};
        for (const Heredity& local : flock.heredity) {
            colors.push_back(look.legible(along(ramp, static_cast<float>(local.genes[gene]) / (geneLevels - 1))));
        }
    }
    return colors;
}

} // namespace

QRgb familyColor(std::uint32_t family, const Look& look) {
    // The golden angle parts the hues of neighbouring numbers. The reds are left to the stranger.
    const auto share = static_cast<float>(std::fmod(family * 0.381966, 1.0));
    return look.legible(QColor::fromHsvF(0.09F + 0.72F * share, family % 2 == 0 ? 0.85F : 0.5F, 1));
}

float freshnessOf(const FlockFrame& frame) {
    if (frame.flock.generation == 0) {
        return 0;
    }
    const float steps = std::min(120.0F, static_cast<float>(frame.settings->generationSteps) / 3);
    return std::max(0.0F, 1 - static_cast<float>(frame.flock.stepsInGeneration) / steps);
}

Scene flockScene(const FlockFrame& frame, const Parameters& view) {
    // By role: local, stranger, defeated.
    const std::array<QRgb, 3> colors = view.choice(keys::colors) == u"article"
                                           ? std::array<QRgb, 3>{0xfff2f2f2, 0xffff4fd8, 0xff35e07a}
                                           : std::array<QRgb, 3>{0xff35e07a, 0xffff4530, 0xff35e07a};
    const Flock& flock = frame.flock;
    const bool linked = view.flag(keys::neighborLines) && flock.slots.size() <= mostExtras;
    Scene scene = walledScene(frame.size, Look::from(view));
    const std::vector<QRgb> inherited = heredityColors(flock, view.choice(keys::colorBy), scene.look);
    const auto dotSize = static_cast<float>(view.real(keys::size));
    const float freshness = freshnessOf(frame);
    scene.individuals = flock.floys.size();
    std::vector<Mark> extras;
    for (std::size_t id = 0; const Floy& floy : flock.floys) {
        const QRgb color =
            id < inherited.size() ? inherited[id] : scene.look.legible(colors.at(static_cast<std::size_t>(floy.role)));
        const Vector& at = floy.position;
        scene.marks.push_back(markAt(at, dotSize, color));
        if (!scene.look.hasThreads()) {
            addLine(scene, at,
                    {at[0] - tailSteps * floy.velocity[0], at[1] - tailSteps * floy.velocity[1],
                     at[2] - tailSteps * floy.velocity[2]},
                    color);
        }
        for (const FloyId neighbor : linked ? flock.slotsOf(id) : std::span<const FloyId>()) {
            addLine(scene, at, flock.floys[neighbor].position, 0x7056b4e9);
        }
        if (floy.isStranger()) {
            extras.push_back(
                markAt(at, discInDots * dotSize,
                       withOpacity(color, 0.1F + 0.6F * std::clamp(floy.energy / frame.strangerEnergy, 0.0F, 1.0F))));
        } else if (freshness > 0 && id < mostExtras) { // A halo spreads from each as the generation turns.
            extras.push_back(markAt(at, (discInDots - 2 * freshness) * dotSize, withOpacity(color, 0.4F * freshness)));
        }
        if (scene.depth > 0 && id < mostExtras) {
            extras.push_back(markAt({at[0], frame.size[1], at[2]}, dotSize, 0x48a0a8b8)); // Its shadow on the floor.
        }
        ++id;
    }
    scene.marks.insert(scene.marks.end(), extras.begin(), extras.end());
    return scene;
}

} // namespace lifebench::floys
