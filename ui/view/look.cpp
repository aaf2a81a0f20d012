#include "ui/view/look.h"
#include "core/parameters/look_keys.h"

#include <algorithm>

namespace lifebench {
namespace {

bool isLight(QRgb ground) {
    return qGray(ground) > 135;
}

Changes lookOf(double trail, bool threads, double glow, const char* background) {
    return {{look::keys::trail, trail},
            {look::keys::threads, threads},
            {look::keys::glow, glow},
            {look::keys::background, QString(background)}};
}

} // namespace

Look Look::from(const Parameters& view) {
    const bool transparent = view.text(look::keys::background) == u"none";
    const QString& frame = view.choice(look::keys::frame);
    const Fit filling = frame == u"fill" ? Fit::Fill : Fit::Tile;
    return {.fade = view.real(look::keys::trail),
            .threads = view.flag(look::keys::threads),
            .glow = view.real(look::keys::glow),
            .ground = transparent ? night : QColor(view.text(look::keys::background)).rgb(),
            .transparent = transparent,
            .fit = frame == u"fit" ? Fit::Whole : filling};
}

QColor Look::surround() const {
    const int step = isLight(ground) ? -1 : 1;
    return {std::clamp(qRed(ground) + 19 * step, 0, 255), std::clamp(qGreen(ground) + 20 * step, 0, 255),
            std::clamp(qBlue(ground) + 21 * step, 0, 255)};
}

QRgb Look::legible(const QColor& color) const {
    constexpr int lightestInk = 115;
    const int gray = qGray(color.rgb());
    return (isLight(ground) && gray > lightestInk ? color.darker(100 * gray / lightestInk) : color).rgb();
}

const std::vector<ReadyLook>& readyLooks() {
    static const std::vector<ReadyLook> looks{
        {{QT_TRANSLATE_NOOP("Label", "Plain")}, lookOf(1, false, 0, "#0a0c12")},
        {{QT_TRANSLATE_NOOP("Label", "Neon")}, lookOf(0.2, true, 1, "#000000")},
        {{QT_TRANSLATE_NOOP("Label", "Silk")}, lookOf(0.04, true, 0.3, "#0a0c12")},
        {{QT_TRANSLATE_NOOP("Label", "Deep sea")}, lookOf(0.1, true, 1.6, "#04142b")},
        {{QT_TRANSLATE_NOOP("Label", "Ink on paper")}, lookOf(0.06, true, 0, "#f6f1e7")},
    };
    return looks;
}

} // namespace lifebench
