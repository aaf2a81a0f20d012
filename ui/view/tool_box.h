#pragma once

#include <QFrame>

#include <vector>

class QActionGroup;
class QLabel;

namespace lifebench {

class NumberBox;
class WorldView;

/// Chooses what the mouse does in a world. As a widget it is the chosen tool's options, in the world's corner.
class ToolBox : public QFrame {
    Q_OBJECT
public:
    struct Tool {
        QString icon;
        QString name;
        Qt::Key key;
        QString help;
        double radius = 0; ///< In px.
    };

    /// The first tool only looks. All others are brushes.
    ToolBox(WorldView& world, const std::vector<Tool>& tools, double widestBrush);

    /// One for each tool.
    [[nodiscard]] QList<QAction*> toolActions() const;

    /// Leaves the world clear of the options, while the tool stays in hand.
    void setOptionsShown(bool shown);

protected:
    /// Its place in the list.
    [[nodiscard]] std::size_t chosenTool() const { return m_chosen; }
    [[nodiscard]] double radius() const { return m_radii[m_chosen]; }
    [[nodiscard]] WorldView& world() const { return m_world; }

    /// Adds a control that shows only with that tool.
    void addOption(std::size_t tool, QWidget* option);

private:
    void addTool(const Tool& tool);
    void showTool();

    WorldView& m_world;
    QActionGroup* m_actions;
    QLabel* m_name;
    NumberBox* m_radiusBox;
    std::vector<double> m_radii;
    std::vector<std::pair<std::size_t, QWidget*>> m_options;
    std::size_t m_chosen = 0;
    bool m_showsOptions = true;
};

} // namespace lifebench
