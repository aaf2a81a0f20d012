#include "core/parameters/view_settings.h"
#include "core/parameters/look_keys.h"

namespace lifebench {

std::vector<ParameterSpec> cameraSettings() {
    return {
        {.key = look::keys::zoom,
         .label = {QT_TRANSLATE_NOOP("Label", "Zoom")},
         .help = {QT_TRANSLATE_NOOP("Label", "The magnification; 1 fits the world.")},
         .minimum = leastZoom,
         .maximum = mostZoom,
         .defaultValue = 1.0},
        {.key = look::keys::centerX,
         .label = {QT_TRANSLATE_NOOP("Label", "Camera x")},
         .help = {QT_TRANSLATE_NOOP("Label", "The middle of the picture, as a share of the width.")},
         .maximum = 1,
         .defaultValue = 0.5},
        {.key = look::keys::centerY,
         .label = {QT_TRANSLATE_NOOP("Label", "Camera y")},
         .help = {QT_TRANSLATE_NOOP("Label", "The middle of the picture, as a share of the height.")},
         .maximum = 1,
         .defaultValue = 0.5},
        {.key = look::keys::yaw,
         .label = {QT_TRANSLATE_NOOP("Label", "Camera yaw")},
         .help = {QT_TRANSLATE_NOOP("Label", "How far the camera has gone round the box, in degrees.")},
         .minimum = -180,
         .maximum = 180,
         .defaultValue = 25.0},
        {.key = look::keys::pitch,
         .label = {QT_TRANSLATE_NOOP("Label", "Camera pitch")},
         .help = {QT_TRANSLATE_NOOP("Label", "How far the camera looks down on the box, in degrees.")},
         .minimum = -89,
         .maximum = 89,
         .defaultValue = 20.0},
    };
}

std::vector<ParameterSpec> lookSettings(const Label& group, double usualTrail) {
    return {
        {.key = look::keys::trail,
         .label = {QT_TRANSLATE_NOOP("Label", "Trail fade")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "How much of the last picture fades with each new one: 0.08 leaves long trails, 1 none.")},
         .group = group,
         .minimum = 0.01,
         .maximum = 1,
         .increment = 0.05,
         .defaultValue = usualTrail},
        {.key = look::keys::threads,
         .label = {QT_TRANSLATE_NOOP("Label", "Threads")},
         .help = {QT_TRANSLATE_NOOP("Label", "Draw each trail as an unbroken thread, however fast the movement is.")},
         .group = group,
         .type = ValueType::Boolean,
         .defaultValue = false},
        {.key = look::keys::glow,
         .label = {QT_TRANSLATE_NOOP("Label", "Glow")},
         .help = {QT_TRANSLATE_NOOP("Label", "How much light each individual sheds. Light adds up where they crowd.")},
         .group = group,
         .maximum = 2,
         .increment = 0.1,
         .defaultValue = 0.0},
        {.key = look::keys::background,
         .label = {QT_TRANSLATE_NOOP("Label", "Background")},
         .help = {QT_TRANSLATE_NOOP("Label", "The colour behind the world. With none, a PNG picture is transparent.")},
         .group = group,
         .type = ValueType::Color,
         .defaultValue = QString("#0a0c12"),
         .choices = {{"#0a0c12", {QT_TRANSLATE_NOOP("Label", "Night")}},
                     {"#000000", {QT_TRANSLATE_NOOP("Label", "Black")}},
                     {"#04142b", {QT_TRANSLATE_NOOP("Label", "Deep sea")}},
                     {"#f6f1e7", {QT_TRANSLATE_NOOP("Label", "Paper")}},
                     {"none", {QT_TRANSLATE_NOOP("Label", "Transparent")}}}},
        {.key = look::keys::frame,
         .label = {QT_TRANSLATE_NOOP("Label", "Frame")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Fit shows the whole world once. Fill cuts it to the frame. Tile repeats a wrapped world without end, and fills the frame with any other.")},
         .group = group,
         .type = ValueType::Choice,
         .defaultValue = QString("fit"),
         .choices = {{"fit", {QT_TRANSLATE_NOOP("Label", "Fit")}},
                     {"fill", {QT_TRANSLATE_NOOP("Label", "Fill")}},
                     {"tile", {QT_TRANSLATE_NOOP("Label", "Tile")}}}},
    };
}

} // namespace lifebench
