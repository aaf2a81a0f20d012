#pragma once

#include "ui/document/model_ui.h"

#include <QMap>

class QDockWidget;
class QMainWindow;

namespace lifebench {

/// Calm shows one editor, the main settings and the charts. The numbers mark a stored layout.
enum class LayoutKind : std::uint8_t { Calm = 1, AllDocks = 2 };

/// Makes the docks of a workspace, and says where they stand, how large they are and which are open.
class DockLayout : public QObject {
    Q_OBJECT
public:
    struct Contents {
        ModelDock presets;
        ModelDock notes;
        ModelDock charts;
        ModelDock parameters;
        std::vector<ModelDock> others; ///< The first editor is in front. There must be one.
    };

    DockLayout(QMainWindow& window, const Contents& contents);
    ~DockLayout() override;

    [[nodiscard]] const QList<QDockWidget*>& docks() const { return m_docks; }
    [[nodiscard]] QDockWidget& presets() const { return *m_presets; }
    /// Whether a button should stand for it: it is closed, or is one that this layout keeps aside.
    [[nodiscard]] bool needsButton(const QDockWidget& dock) const;

    void arrange(LayoutKind kind);
    [[nodiscard]] QByteArray save() const;
    /// False unless `state` was saved from a layout of this kind.
    bool restore(LayoutKind kind, const QByteArray& state);

Q_SIGNALS:
    /// A dock was opened or closed.
    void changed();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QDockWidget* add(const ModelDock& dock);
    [[nodiscard]] bool isMain(const QDockWidget& dock) const;
    [[nodiscard]] int line() const;
    /// In the calm layout, gives the docks of that area the room that those now open need.
    void fit(Qt::DockWidgetArea area);
    void setKind(LayoutKind kind);
    void giveTitle(QDockWidget& dock) const;

    QMainWindow& m_window;
    LayoutKind m_kind = LayoutKind::Calm;
    bool m_isArranging = false;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_presets;
    QDockWidget* m_notes;
    QDockWidget* m_charts;
    QDockWidget* m_parameters;
    QDockWidget* m_editor = nullptr;
    QMap<DockPlace, QList<QDockWidget*>> m_tabs;
};

} // namespace lifebench
