#include "ui/models/particles/particles_ui.h"

#include "core/lab/search/candidate_run.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/settings.h"
#include "core/parameters/look_keys.h"
#include "ui/document/document.h"
#include "ui/document/world_footage.h"
#include "ui/matrix/matrix_exhibit.h"
#include "ui/models/particles/matrix/matrix_model.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/models/particles/particle_scene.h"
#include "ui/models/particles/particles_view.h"
#include "ui/view/scene_painter.h"
#include "ui/widgets/controls.h"
#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace lifebench::particles {
namespace {

QImage picture(const Frame& frame, const Preset& preset, QSize size) {
    return pictureOf(sceneOf(frame, preset), {}, size);
}

/// A large world that is alike everywhere gives way to a piece of it, which looks the same and costs far less.
Preset closeUp(Preset preset) {
    constexpr double zoomOfAPlane = 2.4;
    constexpr double zoomOfABox = 1.3;
    constexpr double largeCount = 10'000;
    constexpr double countOfAPiece = 6000;
    constexpr double fewestRadiiAcross = 8; // In a narrower piece, bodies would feel themselves round the back.
    const Settings world = settingsOf(preset.parameters);
    const double count = preset.parameters.real(keys::count);
    double zoom = world.axes() == 3 ? zoomOfABox : zoomOfAPlane;
    if (count > largeCount && world.axes() == 2 && world.wraps() && world.centerPull == 0 &&
        preset.parameters.choice(keys::layout) == u"uniform") {
        const double shrink = std::sqrt(countOfAPiece / count);
        if (shrink * std::min(world.width, world.height) >= fewestRadiiAcross * world.largestRadius) {
            preset = search::copyOf(preset, countOfAPiece);
            zoom = std::max(1.0, zoom * shrink);
        }
    }
    preset.view.set(look::keys::zoom, zoom);
    return preset;
}

/// A close-up, with the trails that many presets live by.
QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    constexpr Step stepsToTakeShape = 250;
    const Preset near = closeUp(preset);
    const Run run(near);
    const RunRecord start = run.record();
    const std::shared_ptr<const Footage> footage = WorldRecorder::footageOf(start, size, sceneOf);
    const QImage image = footage->reel({.size = size, .opaque = true}, start, {stepsToTakeShape})(interrupt);
    return image.isNull() ? picture(*run.simulation().frame(), near, size) : image;
}

QString cellName(const Preset& preset, const ParameterSpec& table, int row, int column) {
    QString pair = speciesName(preset, row) + u'–' + speciesName(preset, column);
    if (table.key == u"rules") {
        return pair;
    }
    return table.key.endsWith(u"radii") ? pair + u' ' + labelWithUnit(table.label, table.unit) : QString();
}

Exhibit rulesExhibit(const Preset& preset) {
    Document document(preset);
    return exhibitOf(MatrixModel(document), QCoreApplication::translate("Label", "Each row is moved by each column"));
}

} // namespace

ModelUi modelUi() {
    return {
        .model = &model(),
        .firstPreset = "fireworks",
        .newPreset = "blank",
        .pace = 60,
        .createView = createView,
        .thumbnail = thumbnail,
        .picture = picture,
        .footage = [](const RunRecord& record, QSize size) { return WorldRecorder::footageOf(record, size, sceneOf); },
        .cellName = cellName,
        .rulesExhibit = rulesExhibit};
}

} // namespace lifebench::particles
