#pragma once

#include "core/run/simulation.h"
#include "ui/view/tool_box.h"

#include <QVector3D>

class QComboBox;

namespace lifebench {
class Session;
} // namespace lifebench

namespace lifebench::ecosystem {

/// Does one of an ecosystem's deeds as an undo step.
void performDeed(Session& session, const QString& text, const Event& deed);

/// The tools that add and clear food, and paint the ground.
class MeadowTools : public ToolBox {
    Q_OBJECT
public:
    MeadowTools(Session& session, WorldView& view);

private:
    enum ToolPlace : std::uint8_t { Look, AddFood, ClearFood, PaintGround };

    void stroke(QVector3D place, bool begins);

    Session& m_session;
    QComboBox* m_ground;
    QVector3D m_lastPlace;
};

} // namespace lifebench::ecosystem
