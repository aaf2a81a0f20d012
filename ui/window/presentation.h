#pragma once

#include "ui/widgets/tasks/throttle.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QSettings;
class QToolBar;

namespace lifebench {

class CaptionBar;
class ChartView;
class LessonSliders;
class StatusLine;
class Workspace;

/// A workspace's world on the whole screen, but for the panels beside it, which can be hidden. It is a window of its
/// own that borrows the world, so the docks never learn that the screen was filled.
class Presentation : public QWidget {
    Q_OBJECT
public:
    /// `runActions` become buttons, of which the first runs and pauses. The keys of the parent's own actions go on
    /// working.
    Presentation(const QList<QAction*>& runActions, QSettings& settings, QWidget* parent);
    ~Presentation() override;

    /// Gives back the world that it had, and takes this one.
    void present(Workspace& workspace);

Q_SIGNALS:
    void leaving();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QAction* addKey(const QString& text, const QKeySequence& key, const std::function<void()>& work);
    QAction* addSwitch(const QString& name, const QString& text, Qt::Key key);
    QMenu* addMenuButton(const QString& text, const QString& help);
    void addButtons();
    void offerCharts(QMenu& menu);
    void offerPaces(QMenu& menu);
    void giveBack();
    void hideOrShowAll();
    void resizeText(int notches);
    void showChart();
    void arrange();

    QSettings& m_settings;
    QList<QAction*> m_runActions;
    Workspace* m_workspace = nullptr;
    QWidget* m_world = nullptr;
    QWidget* m_editor = nullptr;
    LessonSliders* m_sliders = nullptr;
    CaptionBar* m_caption = nullptr;
    ChartView* m_chart;
    QToolBar* m_buttons;
    StatusLine* m_status;
    QWidget* m_side; ///< Holds the editor, the sliders and the chart.
    QBoxLayout* m_column;
    QBoxLayout* m_row;
    QBoxLayout* m_sideColumn;
    QAction* m_modelPlace = nullptr; ///< The model's own buttons go before it.
    QList<QAction*> m_modelActions;
    QAction* m_showsEditor;
    QAction* m_showsSliders;
    QAction* m_showsChart;
    QAction* m_showsCaption;
    QAction* m_showsButtons;
    QAction* m_nextLook = nullptr;
    bool m_bare = false;
    QList<QMetaObject::Connection> m_connections;
    Throttle m_chartSoon;
};

} // namespace lifebench
