#include "ui/models/ecosystem/ecosystem_scene.h"

#include "core/models/ecosystem/frame.h"
#include "core/models/ecosystem/keys.h"
#include "ui/widgets/colors.h"

#include <numbers>

namespace lifebench::ecosystem {
namespace {

constexpr unsigned limbBits = 6;
constexpr QRgb biteColor = 0xffff3b30;

/// Three parts of one premultiplied colour to one of another.
QRgb leaning(QRgb near, QRgb far) {
    const auto mix = [&](unsigned shift) {
        return (3 * (near >> shift & 0x00ff00ffU) + (far >> shift & 0x00ff00ffU)) >> 2U & 0x00ff00ffU;
    };
    return mix(0) | mix(8) << 8U;
}

/// Doubles the rows of a torus by cutting corners, and turns them into columns.
QImage doubledAndTurned(const QImage& image) {
    QImage turned(2 * image.height(), image.width(), image.format());
    const auto lineAt = [&](int row) {
        return reinterpret_cast<const QRgb*>(image.constScanLine((row + image.height()) % image.height()));
    };
    auto* const target = reinterpret_cast<QRgb*>(turned.bits());
    for (int row = 0; row < turned.width(); ++row) {
        const QRgb* const near = lineAt(row / 2);
        const QRgb* const far = lineAt(row / 2 + (row % 2 == 0 ? -1 : 1));
        for (int column = 0; column < image.width(); ++column) {
            target[column * turned.width() + row] = leaning(near[column], far[column]);
        }
    }
    return turned;
}

QImage shadingOf(const EcosystemFrame& frame, double strength) {
    constexpr std::size_t mostSmoothed = 20'000; // Beyond that, a cell is a few pixels wide.
    // By ground: bare, and full of food.
    const std::array<std::array<QColor, 2>, 3> ends{{{QColor(120, 78, 52, 90), QColor(84, 120, 52, 170)},
                                                     {QColor(32, 124, 84, 0), QColor(32, 124, 84, 180)},
                                                     {QColor(24, 70, 170, 60), QColor(18, 112, 132, 190)}}};
    std::array<std::array<QRgb, 256>, 3> shades;
    for (std::size_t ground = 0; ground < shades.size(); ++ground) {
        const auto& [bare, full] = ends[ground];
        for (float level = 0; QRgb & shade : shades[ground]) {
            const float lack = 1 - level++ / 255;
            const float share = 1 - lack * lack * lack; // A grazed world is seldom near full.
            QColor color = blended(bare, full, share);
            color.setAlphaF(std::lerp(bare.alphaF(), full.alphaF(), share) * static_cast<float>(strength));
            shade = qPremultiply(color.rgba());
        }
    }
    QImage image(frame.patchColumns, static_cast<int>(frame.patches.size()) / frame.patchColumns,
                 QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(frame.patches, reinterpret_cast<QRgb*>(image.bits()), [&](EcosystemFrame::Patch patch) {
        return shades[static_cast<std::size_t>(patch.ground)][patch.food];
    });
    return frame.patches.size() > mostSmoothed ? image : doubledAndTurned(doubledAndTurned(image));
}

void addMark(Scene& scene, const forces::Torus& torus, const Place& place, float size, QRgb color) {
    const forces::Point<2> at = torus.inside(place).point<2>();
    scene.marks.push_back({at[0], at[1], 0, size, color});
}

/// Ties a particle to its body's centre, the more firmly the further it strays, so that a loose body reads as one.
void addTether(Scene& scene, const forces::Torus& torus, const Organism& organism, const Mark& particle) {
    constexpr double slack = 9;
    const double strain = torus.offset(Place::of(organism.center), {particle.x, particle.y}).length() - slack;
    if (strain > 0) {
        const QRgb color = qRgba(qRed(particle.color), qGreen(particle.color), qBlue(particle.color),
                                 static_cast<int>(std::min(strain * 25, 150.0)));
        scene.lines.insert(scene.lines.end(), {{organism.center[0], organism.center[1], 0, 0, color},
                                               {particle.x, particle.y, 0, 0, color}});
    }
}

/// A red streak from each victim to the mouth that bites it.
void addBites(Scene& scene, const EcosystemFrame& frame, float size) {
    const forces::Torus torus = frame.torus();
    const QRgb flash = scene.look.legible(Qt::white);
    for (const EcosystemFrame::Wound& bite : frame.bites) {
        const Place victim = Place::of(bite.victim);
        const Place way = torus.offset(victim, Place::of(bite.mouth));
        for (const float share : {0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
            addMark(scene, torus, victim + way * share, size * (0.35F + 0.85F * share * share), biteColor);
        }
        addMark(scene, torus, victim + way, size * 0.55F, flash);
    }
}

/// A ring that widens and fades round each newborn.
void addBirths(Scene& scene, const EcosystemFrame& frame, float size) {
    constexpr Step lasts = 24;
    constexpr int dots = 20;
    for (const Organism& organism : frame.organisms) {
        const double age = static_cast<double>(frame.age - organism.birth.step) / lasts;
        if (age >= 1 || age < 0 || organism.birth.step == 0) {
            continue;
        }
        QColor color = scene.look.legible(kindColor(familyColor(organism.birth.genome.hue, organism.family), 1));
        color.setAlphaF(static_cast<float>(0.8 * (1 - age)));
        for (int dot = 0; dot < dots; ++dot) {
            const double angle = 2 * std::numbers::pi * dot / dots;
            const Place way = Place{std::cos(angle), std::sin(angle)} * (10 + 22 * std::sqrt(age));
            addMark(scene, frame.torus(), Place::of(organism.center) + way, size / 2, color.rgba());
        }
    }
}

} // namespace

QColor familyColor(float hue, OrganismId family) {
    Random shade(family, {});
    const auto saturation = static_cast<float>(shade.uniform(0.5, 0.85));
    return QColor::fromHsvF(hue, saturation, static_cast<float>(shade.uniform(0.85, 1))).toRgb();
}

QColor kindColor(const QColor& family, std::uint32_t kind) {
    return blended(family, Qt::white, std::array{0.0F, 0.45F, 1.0F}[kind]);
}

Scene sceneOf(const Frame& anyFrame, const Preset& preset) {
    constexpr std::array<float, bodyKinds> widths{1.15F, 0.8F, 0.9F};
    const auto& frame = static_cast<const EcosystemFrame&>(anyFrame);
    const auto size = static_cast<float>(preset.view.real(keys::size));
    Scene scene{.world = {frame.width, frame.height},
                .wraps = true,
                .individuals = frame.dots.size(),
                .look = Look::from(preset.view)};
    constexpr std::size_t mostWithTethers = 10'000; // In more, they would only slow the picture down.
    scene.marks.reserve(frame.dots.size());
    scene.identities.reserve(frame.dots.size());
    for (auto dot = frame.dots.begin(); const Organism& organism : frame.organisms) {
        const QColor family = familyColor(organism.birth.genome.hue, organism.family);
        std::array<QRgb, bodyKinds> colors{};
        std::ranges::generate(colors,
                              [&, kind = 0U]() mutable { return scene.look.legible(kindColor(family, kind++)); });
        for (std::uint64_t limbs = organism.limbs; limbs != 0; limbs &= limbs - 1, ++dot) {
            scene.marks.push_back({dot->x, dot->y, 0, size * widths[dot->kind], colors[dot->kind]});
            scene.identities.push_back(organism.birth.id << limbBits | static_cast<unsigned>(std::countr_zero(limbs)));
            if (frame.dots.size() <= mostWithTethers) {
                Mark tied = scene.marks.back();
                tied.color = colors.front();
                addTether(scene, frame.torus(), organism, tied);
            }
        }
    }
    constexpr std::size_t mostWithEvents = 100'000; // In more, they would be too small to see.
    if (frame.dots.size() <= mostWithEvents) {
        addBites(scene, frame, size);
        addBirths(scene, frame, size);
    }
    if (const double strength = preset.view.real(keys::foodShade); strength > 0) {
        scene.shading = shadingOf(frame, strength);
    }
    return scene;
}

OrganismId ownerOf(const Scene& scene, std::size_t individual) {
    return scene.identities[individual] >> limbBits;
}

} // namespace lifebench::ecosystem
