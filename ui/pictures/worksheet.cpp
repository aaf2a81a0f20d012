#include "ui/pictures/worksheet.h"

#include "core/run/glide_after.h"
#include "ui/charts/export_dialog.h"
#include "ui/document/session.h"
#include "ui/matrix/glide_watch.h"
#include "ui/models/model_uis.h"

#include <QCoreApplication>
#include <QPainter>

namespace lifebench {
namespace {

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Worksheet)
};

/// `world` has the parameters that are in force at the frame.
QList<Exhibit> exhibitsAt(const Frame& frame, Preset world) {
    constexpr QSize pixels(660, 440);
    if (world.view.declares("size")) { // So small a picture would lose its marks in print.
        world.view.set("size", 2 * world.view.real("size"));
    }
    const ModelUi& ui = uiOf(*world.model);
    const auto paint = [image = ui.picture(frame, world, pixels)](QPainter& painter, const QRectF& box) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box, image);
    };
    QList<Exhibit> exhibits{{Worksheet::tr("%1 %L2").arg(world.model->info().stepLabel.text()).arg(frame.step),
                             static_cast<double>(pixels.width()) / pixels.height(), paint}};
    if (ui.rulesExhibit != nullptr) {
        exhibits << ui.rulesExhibit(world);
    }
    return exhibits;
}

} // namespace

QList<Exhibit> exhibitsOf(const RunRecord& record) {
    const std::unique_ptr<Frame> frame = Run(record).simulation().frame();
    frame->step = record.step;
    Preset world = record.current();
    if (glideLeft(record.events, record.step) > 0) {
        world.parameters = glideAfter(record.start, record.events).at(record.step - 1, world.parameters);
    }
    return exhibitsAt(*frame, world);
}

void offerWorksheet(ExportDialog& dialog, const Session& session) {
    if (!session.showsOpenRun() || !session.frame()) {
        return;
    }
    Preset world = session.document().preset();
    world.parameters = GlideWatch(session).passing().value_or(world.parameters);
    dialog.offerExhibits(session.ui().rulesExhibit != nullptr ? Worksheet::tr("Show the world and its matrix")
                                                              : Worksheet::tr("Show the world"),
                         [frame = session.frame(), world] { return exhibitsAt(*frame, world); });
}

} // namespace lifebench
