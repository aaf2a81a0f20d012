#pragma once

#include "ui/view/tool_box.h"

#include <QVector3D>

class QComboBox;

namespace lifebench {
struct Ray;
class Session;
} // namespace lifebench

namespace lifebench::particles {

/// The tools that follow, push, add and erase particles.
class HandTools : public ToolBox {
    Q_OBJECT
public:
    HandTools(Session& session, WorldView& view);

private:
    enum ToolPlace : std::uint8_t { Look, Follow, Repel, Attract, Add, Erase };

    void listSpecies();
    void stroke(const Ray& ray, bool begins);
    void letGo();

    Session& m_session;
    QComboBox* m_species;
    QVector3D m_lastPlace;
    bool m_holding = false;
};

} // namespace lifebench::particles
