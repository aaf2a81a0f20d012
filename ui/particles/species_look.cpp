#include "ui/particles/species_look.h"

#include "core/base/text.h"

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

} // namespace

QString speciesName(const Parameters& view, int species) {
    QString own = view.texts("species_names").value(species).simplified();
    if (!own.isEmpty()) {
        return own;
    }
    const NamedColor* look = usualLook(view, species);
    return look != nullptr ? look->name.text() : QCoreApplication::translate("Label", "Species %1").arg(species);
}

QColor speciesColor(const Parameters& view, int species) {
    const QString own = view.texts("species_colors").value(species);
    if (!own.isEmpty()) {
        return {own};
    }
    if (const NamedColor* look = usualLook(view, species)) {
        return {look->color};
    }
    // The golden angle spreads hues evenly however many there are, so no species changes colour with the count.
    const float hue = std::fmod(static_cast<float>(species) * 0.381966F + 0.22F, 1.0F);
    return QColor::fromHsvF(hue, species % 2 == 0 ? 0.8F : 0.45F, species % 3 == 0 ? 0.78F : 1.0F);
}

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 135 ? Qt::black : Qt::white;
}

} // namespace lifebench::particles
