#include "ui/models/ecosystem/meadow_tools.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/hand.h"
#include "ui/document/session.h"
#include "ui/document/stroke.h"
#include "ui/view/world_view.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"
#include <QAction>

namespace lifebench::ecosystem {

void performDeed(Session& session, const QString& text, const Event& deed) {
    Stroke::push(session, text, deed, [](const Simulation& simulation, const Event& event) {
        return deeds::inverseOf(event, worldOf(simulation));
    });
}

MeadowTools::MeadowTools(Session& session, WorldView& view)
    : ToolBox(view,
              {{"look", tr("Look Around"), Qt::Key_L, tr("drag to pan, and click an organism to follow it")},
               {"add", tr("Add Food"), Qt::Key_N, tr("fills the circle with food"), 80},
               {"erase", tr("Clear Food"), Qt::Key_E, tr("takes away the food in the circle"), 80},
               {"terrain", tr("Paint Ground"), Qt::Key_G, tr("sets how fast food grows back in the circle"), 120}},
              widestBrush),
      m_session(session), m_ground(new ChoiceBox) {
    m_ground->setObjectName("toolGround");
    m_ground->addItems({tr("Rich"), tr("Usual"), tr("Barren")});
    describe(m_ground, tr("Ground"), tr("Food grows back faster on rich ground, and never on barren ground."));
    addOption(PaintGround, m_ground);
    connect(&view, &WorldView::strokeMoved, this, [this](const Ray& ray, bool begins) { stroke(ray.through, begins); });
}

void MeadowTools::stroke(QVector3D place, bool begins) {
    // Every move is logged with the run, so those too small to matter are left out.
    if (!m_session.frame() || (!begins && m_lastPlace.distanceToPoint(place) < std::max(4.0, radius() / 4))) {
        return;
    }
    m_lastPlace = place;
    const std::array grounds{Paint::RichGround, Paint::UsualGround, Paint::BarrenGround};
    const Paint ofFood = chosenTool() == AddFood ? Paint::Food : Paint::NoFood;
    const Paint paint =
        chosenTool() == PaintGround ? grounds[static_cast<std::size_t>(m_ground->currentIndex())] : ofFood;
    performDeed(m_session, toolActions()[static_cast<qsizetype>(chosenTool())]->text(),
                deeds::paint(paint, {place.x(), place.y()}, radius(), !begins));
}

} // namespace lifebench::ecosystem
