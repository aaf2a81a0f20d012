#pragma once

#include "ui/compare/analysis/analysis.h"
#include "ui/compare/viewing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSplitter;
class QStackedWidget;
class QToolButton;

namespace lifebench {
class ChartView;
class Podium;
} // namespace lifebench

namespace lifebench::lab {

class TickMenu;

/// One figure of an analysis, with the choice of its arms and axes. The champions stand above the first.
class ChartPage : public QWidget {
    Q_OBJECT
public:
    explicit ChartPage(Viewing& viewing);

    /// Shows the figure that the viewing names.
    void setAnalysis(std::shared_ptr<const Analysis> analysis);

    [[nodiscard]] ArmChoice choice() const;

Q_SIGNALS:
    void runChosen(std::size_t run);

private:
    QLayout* createOptions();
    ChartView& viewOf(const QString& key);
    void takeTicks(const TickMenu& menu, const QStringList& labels, Ticks& ticks);
    void refresh();
    void refreshMenus();
    void refreshFigure();
    void refreshPodium();

    Viewing& m_viewing;
    std::shared_ptr<const Analysis> m_analysis;
    QStringList m_groupLabels;
    QStringList m_panelLabels;
    std::vector<std::size_t> m_podiumArms;
    QStringList m_armLabels; ///< Of those arms.
    TickMenu* m_groups;
    TickMenu* m_panels;
    TickMenu* m_champions;
    QComboBox* m_axis;
    QCheckBox* m_logX;
    QCheckBox* m_logY;
    QToolButton* m_export;
    QSplitter* m_rows;
    QStackedWidget* m_views; ///< One for each figure that has been shown, so that each keeps its zoom.
    const Model* m_podiumModel = nullptr;
    Podium* m_podium = nullptr;
};

} // namespace lifebench::lab
