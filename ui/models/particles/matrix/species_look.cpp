#include "ui/models/particles/matrix/species_look.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "core/models/particles/rule_tables.h"
#include "ui/widgets/colors.h"

#include <array>
#include <cmath>

namespace lifebench::particles {
namespace {

struct NamedColor {
    Label name;
    QRgb color;
};

/// Okabe and Ito's hues for colour-blind viewers, brightened for a dark ground.
constexpr std::array<NamedColor, 8> usual{{
    {{QT_TRANSLATE_NOOP("Label", "Red")}, 0xff5a36},
    {{QT_TRANSLATE_NOOP("Label", "Blue")}, 0x56b4e9},
    {{QT_TRANSLATE_NOOP("Label", "Yellow")}, 0xf0e442},
    {{QT_TRANSLATE_NOOP("Label", "Green")}, 0x12b886},
    {{QT_TRANSLATE_NOOP("Label", "Pink")}, 0xe88ac0},
    {{QT_TRANSLATE_NOOP("Label", "White")}, 0xf2f2f2},
    {{QT_TRANSLATE_NOOP("Label", "Orange")}, 0xe69f00},
    {{QT_TRANSLATE_NOOP("Label", "Indigo")}, 0x6262ff},
}};

/// Null beyond the usual ones, and where the user's own names have already taken this one.
const NamedColor* usualLook(const Parameters& view, int species) {
    if (species >= std::ssize(usual)) {
        return nullptr;
    }
    const NamedColor& look = usual.at(static_cast<std::size_t>(species));
    const QStringList& names = view.texts(keys::speciesNames);
    return names.value(species).isEmpty() && names.contains(look.name.text()) ? nullptr : &look;
}

/// For the species without a usual colour. Each is the bright colour that is farthest from all before it, the usual
/// ones included, so no species changes colour with the count.
const std::vector<QColor>& furtherColors() {
    static const std::vector<QColor> colors = [] {
        constexpr int levels = 8;
        constexpr int darkestGray = 85;
        std::vector<std::pair<double, QColor>> candidates; // With the distance to the nearest that is taken.
        for (int code = 0; code < levels * levels * levels; ++code) {
            const auto level = [](int digits) { return digits % levels * 255 / (levels - 1); };
            if (const QColor color(level(code), level(code / levels), level(code / levels / levels));
                qGray(color.rgb()) >= darkestGray) {
                candidates.emplace_back(std::numeric_limits<double>::max(), color);
            }
        }
        std::vector<QColor> found;
        for (std::size_t index = 0; found.size() < maxSpecies; ++index) {
            const QColor taken =
                index < usual.size()
                    ? QColor(usual.at(index).color)
                    : found.emplace_back(std::ranges::max(candidates, {}, &std::pair<double, QColor>::first).second);
            for (auto& [distance, color] : candidates) {
                distance = std::min(distance, colorDistance(color, taken));
            }
        }
        return found;
    }();
    return colors;
}

/// From dark to light.
QList<QColor> rampOf(const QString& palette) {
    return palette == u"ocean" ? QList{QColor(0x4650d8), QColor(0x1d9bd1), QColor(0x35d6a4), QColor(0xf1fbd0)}
                               : QList{QColor(0x8e2f9e), QColor(0xe5383b), QColor(0xff9f1c), QColor(0xfff6c2)};
}

QColor paletteColor(const Parameters& view, int index, int count) {
    const QString& palette = view.choice(keys::palette);
    if (palette == u"rainbow" || palette == u"pastel") {
        return QColor::fromHsvF(static_cast<float>(index) / static_cast<float>(count),
                                palette == u"pastel" ? 0.38F : 0.8F, 1);
    }
    const float share = count < 2 ? 0.5F : static_cast<float>(index) / static_cast<float>(count - 1);
    if (palette == u"fire" || palette == u"ocean") {
        return along(rampOf(palette), share);
    }
    if (const NamedColor* look = usualLook(view, index)) {
        return {look->color};
    }
    return furtherColors().at(static_cast<std::size_t>(index + maxSpecies - static_cast<int>(usual.size())) %
                              maxSpecies);
}

bool isGrouped(const Parameters& view) {
    return view.choice(keys::colorBy) == u"groups";
}

} // namespace

QString speciesName(const Preset& preset, int species) {
    const Parameters& view = preset.view;
    QString own = view.texts(keys::speciesNames).value(species).simplified();
    if (!own.isEmpty()) {
        return own;
    }
    const bool hasUsualColor = view.choice(keys::palette) == u"distinct" && !isGrouped(view) &&
                               view.texts(keys::speciesColors).value(species).isEmpty();
    const NamedColor* look = hasUsualColor ? usualLook(view, species) : nullptr;
    return look != nullptr ? look->name.text() : QCoreApplication::translate("Label", "Species %1").arg(species + 1);
}

QList<QColor> speciesColors(const Preset& preset) {
    QList<QColor> colors;
    if (isGrouped(preset.view)) {
        constexpr int groups = 3;
        for (const int group : similarRows(preset.parameters.table(keys::rules), groups)) {
            colors << paletteColor(preset.view, group, groups);
        }
        return colors;
    }
    const int count = preset.parameters.integer(keys::species);
    for (int species = 0; species < count; ++species) {
        const QString own = preset.view.texts(keys::speciesColors).value(species);
        colors << (own.isEmpty() ? paletteColor(preset.view, species, count) : QColor(own));
    }
    return colors;
}

QColor speedColor(const Parameters& view, float share) {
    const QString& palette = view.choice(keys::palette);
    if (palette == u"rainbow" || palette == u"pastel") {
        return QColor::fromHsvF(0.72F * (1 - share), palette == u"pastel" ? 0.38F : 0.8F, 1);
    }
    return along(rampOf(palette), share);
}

} // namespace lifebench::particles
