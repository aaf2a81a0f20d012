#include "core/parameters/camera_settings.h"

namespace lifebench {

std::vector<ParameterSpec> cameraSettings() {
    return {
        {.key = "zoom",
         .label = {QT_TRANSLATE_NOOP("Label", "Zoom")},
         .help = {QT_TRANSLATE_NOOP("Label", "The magnification; 1 fits the world.")},
         .minimum = leastZoom,
         .maximum = mostZoom,
         .defaultValue = 1.0},
        {.key = "center_x",
         .label = {QT_TRANSLATE_NOOP("Label", "Camera x")},
         .help = {QT_TRANSLATE_NOOP("Label", "The middle of the picture, as a share of the width.")},
         .maximum = 1,
         .defaultValue = 0.5},
        {.key = "center_y",
         .label = {QT_TRANSLATE_NOOP("Label", "Camera y")},
         .help = {QT_TRANSLATE_NOOP("Label", "The middle of the picture, as a share of the height.")},
         .maximum = 1,
         .defaultValue = 0.5},
    };
}

} // namespace lifebench
