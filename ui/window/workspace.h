#pragma once

#include "ui/document/lesson_guide.h"
#include "ui/document/model_ui.h"
#include "ui/document/session.h"
#include "ui/window/docks/dock_layout.h"

#include <QDeadlineTimer>
#include <QMainWindow>

class QSettings;

namespace lifebench {

class ChartsPanel;
class PresetPanel;
class SplitView;
class SettingsPanel;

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
    /// That view, with its twin's beside it.
    [[nodiscard]] SplitView& split() { return *m_split; }
    [[nodiscard]] LessonGuide& guide() { return m_guide; }
    [[nodiscard]] Banner& banner() { return *m_banner; }
    [[nodiscard]] ChartsPanel& charts() { return *m_charts; }
    [[nodiscard]] const QList<QDockWidget*>& docks() const { return m_layout->docks(); }
    [[nodiscard]] const DockLayout& dockLayout() const { return *m_layout; }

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
    void resetLayout(LayoutKind kind);
    void saveLayout(QSettings& settings);
    void restoreLayout(LayoutKind kind, const QSettings& settings);

Q_SIGNALS:
    void presetChosen(const lifebench::Preset& preset);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildWidgets();
    void addCaption();
    void deleteWidgets();
    void buildDocks();
    void openSettings();
    void hideFloatingDocks();
    void showHiddenDocks();
    void applyLayout();
    [[nodiscard]] QString layoutKey() const;

    Session m_session;
    LessonGuide m_guide{m_session};
    QWidget* m_world = nullptr;
    PresetPanel* m_presets = nullptr;
    Banner* m_banner = nullptr;
    ModelView* m_view = nullptr;
    SplitView* m_split = nullptr;
    ChartsPanel* m_charts = nullptr;
    SettingsPanel* m_settings = nullptr;
    std::unique_ptr<DockLayout> m_layout;
    LayoutKind m_layoutKind = LayoutKind::Calm;
    QList<QDockWidget*> m_hiddenForNow;
    /// Sizes set before the workspace has its own are squeezed for good, so a layout waits until it is shown.
    QByteArray m_waitingLayout;
    bool m_needsSizes = true;
    QDeadlineTimer m_settled{0}; ///< Until then, a new size is the window manager's last word on a new window.
};

} // namespace lifebench
