#include "ui/models/particles/species_look.h"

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
    const QStringList& names = view.texts("species_names");
    return names.value(species).isEmpty() && names.contains(look.name.text()) ? nullptr : &look;
}

QColor along(const QList<QColor>& stops, float share) {
    const float place = share * static_cast<float>(stops.size() - 1);
    const auto below = std::min(static_cast<qsizetype>(place), stops.size() - 2);
    return blended(stops[below], stops[below + 1], place - static_cast<float>(below));
}

QColor paletteColor(const Parameters& view, int index, int count) {
    const QString& palette = view.choice("palette");
    if (palette == u"rainbow" || palette == u"pastel") {
        return QColor::fromHsvF(static_cast<float>(index) / static_cast<float>(count),
                                palette == u"pastel" ? 0.38F : 0.8F, 1);
    }
    const float share = count < 2 ? 0.5F : static_cast<float>(index) / static_cast<float>(count - 1);
    if (palette == u"fire") {
        return along({QColor(0x8e2f9e), QColor(0xe5383b), QColor(0xff9f1c), QColor(0xfff6c2)}, share);
    }
    if (palette == u"ocean") {
        return along({QColor(0x4650d8), QColor(0x1d9bd1), QColor(0x35d6a4), QColor(0xf1fbd0)}, share);
    }
    if (const NamedColor* look = usualLook(view, index)) {
        return {look->color};
    }
    // The golden angle spreads hues evenly however many there are, so no species changes colour with the count.
    const float hue = std::fmod(static_cast<float>(index) * 0.381966F + 0.22F, 1.0F);
    return QColor::fromHsvF(hue, index % 2 == 0 ? 0.8F : 0.45F, index % 3 == 0 ? 0.78F : 1.0F);
}

bool isGrouped(const Parameters& view) {
    return view.choice("color_by") == u"groups";
}

} // namespace

QString speciesName(const Preset& preset, int species) {
    const Parameters& view = preset.view;
    QString own = view.texts("species_names").value(species).simplified();
    if (!own.isEmpty()) {
        return own;
    }
    const bool hasUsualColor = view.choice("palette") == u"distinct" && !isGrouped(view) &&
                               view.texts("species_colors").value(species).isEmpty();
    const NamedColor* look = hasUsualColor ? usualLook(view, species) : nullptr;
    return look != nullptr ? look->name.text() : QCoreApplication::translate("Label", "Species %1").arg(species);
}

QList<QColor> speciesColors(const Preset& preset) {
    QList<QColor> colors;
    if (isGrouped(preset.view)) {
        constexpr int groups = 3;
        for (const int group : similarRows(preset.parameters.table("rules"), groups)) {
            colors << paletteColor(preset.view, group, groups);
        }
        return colors;
    }
    const int count = preset.parameters.integer("species");
    for (int species = 0; species < count; ++species) {
        const QString own = preset.view.texts("species_colors").value(species);
        colors << (own.isEmpty() ? paletteColor(preset.view, species, count) : QColor(own));
    }
    return colors;
}

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 135 ? Qt::black : Qt::white;
}

} // namespace lifebench::particles
