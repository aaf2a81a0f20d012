#pragma once

#include <QFrame>
#include <QVector3D>

#include <array>

class QActionGroup;
class QComboBox;
class QLabel;

namespace lifebench {
class NumberBox;
struct Ray;
class Session;
class WorldView;
} // namespace lifebench

namespace lifebench::particles {

/// What the mouse does in the world. As a widget it is the chosen tool's options, in the world's corner.
class HandTools : public QFrame {
    Q_OBJECT
public:
    HandTools(Session& session, WorldView& world);

    /// One for each tool.
    [[nodiscard]] QList<QAction*> toolActions() const;

private:
    enum class Tool : std::uint8_t { Look, Cluster, Repel, Attract, Add, Erase };

    void addTool(const QString& icon, const QString& name, Qt::Key key, const QString& help);
    void showTool();
    void listSpecies();
    void stroke(const Ray& ray, bool begins);
    void letGo();
    double& radius() { return m_radii.at(static_cast<std::size_t>(m_tool)); }

    Session& m_session;
    WorldView& m_world;
    QActionGroup* m_actions;
    QLabel* m_name;
    NumberBox* m_radiusBox;
    QComboBox* m_species;
    Tool m_tool = Tool::Look;
    std::array<double, 6> m_radii{0, 60, 120, 120, 40, 40}; ///< In px, by tool.
    QVector3D m_lastPlace;
    bool m_holding = false;
};

} // namespace lifebench::particles
