#pragma once

#include "ui/document/model_ui.h"
#include "ui/document/session.h"

#include <QDeadlineTimer>
#include <QMainWindow>
#include <QMap>

class QSettings;

namespace lifebench {

class ChartsPanel;
class PresetPanel;

/// One model's world with its docks. It keeps its run, history and layout while another is shown.
class Workspace : public QMainWindow {
    Q_OBJECT
public:
    explicit Workspace(const ModelUi& ui);
    ~Workspace() override;

    [[nodiscard]] const ModelUi& ui() const { return m_session.ui(); }
    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Document& document() { return m_session.document(); }
    [[nodiscard]] ModelView& view() { return *m_view; }
    [[nodiscard]] Banner& banner() { return *m_banner; }
    [[nodiscard]] ChartsPanel& charts() { return *m_charts; }
    [[nodiscard]] const QList<QDockWidget*>& docks() const { return m_docks; }

    /// The document's preset with the camera as it stands.
    [[nodiscard]] Preset presetToSave() const;

    /// Only the active workspace runs, and shows its floating docks.
    void setActive(bool active);
    /// The view under its banner. A presentation may borrow it, until it calls takeBack().
    [[nodiscard]] QWidget& world() { return *m_world; }
    void takeBack(QWidget& world);
    /// Asks for the preset that lies this far down the list from the one that was opened last.
    void openNeighbor(int offset);
    /// Builds the view and the docks again, in the current language.
    void retranslate();
    void resetLayout();
    void saveLayout(QSettings& settings);
    void restoreLayout(const QSettings& settings);

Q_SIGNALS:
    void presetChosen(const lifebench::Preset& preset);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildWidgets();
    void deleteWidgets();
    QDockWidget* addDock(const ModelDock& dock);
    void hideFloatingDocks();
    void showHiddenDocks();
    void applyLayout();
    [[nodiscard]] QString layoutKey() const;

    Session m_session;
    QWidget* m_world = nullptr;
    PresetPanel* m_presets = nullptr;
    Banner* m_banner = nullptr;
    ModelView* m_view = nullptr;
    ChartsPanel* m_charts = nullptr;
    QList<QDockWidget*> m_docks;
    QList<QDockWidget*> m_leftDocks;
    QList<QDockWidget*> m_rightDocks;
    QMap<DockPlace, QList<QDockWidget*>> m_tabs;
    QDockWidget* m_chartsDock = nullptr;
    QList<QDockWidget*> m_hiddenForNow;
    /// Sizes set before the workspace has its own are squeezed for good, so a layout waits until it is shown.
    QByteArray m_waitingLayout;
    bool m_needsSizes = true;
    QDeadlineTimer m_settled{0}; ///< Until then, a new size is the window manager's last word on a new window.
};

} // namespace lifebench
