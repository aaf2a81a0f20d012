#pragma once

#include "ui/widgets/tasks/throttle.h"

#include <QWidget>

class QLabel;
class QSettings;
class QToolBar;

namespace lifebench {

class ChartView;
class Workspace;

/// A workspace's world over the whole screen, under overlays that can be hidden. It is a window of its own that
/// borrows the world, so the docks never learn that the screen was filled.
class Presentation : public QWidget {
    Q_OBJECT
public:
    /// `runActions` become buttons. The keys of the parent's own actions go on working.
    Presentation(const QList<QAction*>& runActions, QSettings& settings, QWidget* parent);
    ~Presentation() override;

    /// Gives back the world that it had, and takes this one.
    void present(Workspace& workspace);

Q_SIGNALS:
    void leaving();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QAction* addKey(const QString& text, const QKeySequence& key, const std::function<void()>& work);
    QAction* addSwitch(const QString& name, const QString& text, Qt::Key key);
    void giveBack();
    void hideOrShowAll();
    void resizeText(int notches);
    void showCaption();
    void showChart();
    void arrange();

    QSettings& m_settings;
    Workspace* m_workspace = nullptr;
    QWidget* m_world = nullptr;
    QWidget* m_editor = nullptr;
    ChartView* m_chart;
    QLabel* m_caption;
    QToolBar* m_buttons;
    QAction* m_modelPlace = nullptr; ///< The model's own buttons go before it.
    QList<QAction*> m_modelActions;
    QAction* m_showsEditor;
    QAction* m_showsChart;
    QAction* m_showsCaption;
    QAction* m_showsButtons;
    QAction* m_nextLook = nullptr;
    bool m_bare = false;
    QList<QMetaObject::Connection> m_connections;
    Throttle m_chartSoon;
};

} // namespace lifebench
