#pragma once

#include "tests/support/testing.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QSettings>
#include <QTemporaryDir>

namespace lifebench::testing {

/// The real window, at 1280 x 720 with settings of its own, and ways to use it as a person does.
class Driver {
public:
    /// Most tests want every control in reach. The calm layout is left as the first start makes it.
    explicit Driver(LayoutKind layout = LayoutKind::AllDocks);

    MainWindow& window() { return m_window; }
    Session& session() { return m_window.activeWorkspace().session(); }
    Document& document() { return session().document(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    template <typename Widget> Widget& find(const QString& name = {}) {
        auto* widget = m_window.activeWorkspace().findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("There is no such widget: %s", qPrintable(name));
        }
        return *widget;
    }

    /// Opens a preset, paused at its start, with nothing to undo.
    void load(const Preset& preset);

    /// The run once the worker has done all that was asked of it, with the window up to date.
    RunRecord record();

    /// Sends keys to whatever has the focus, so that shortcuts apply.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void fillIn(QWidget& field, const QString& text);

    /// Clicks the visible button, in any window, that has this text. A toolbar may leave out its ellipsis.
    static void click(const QString& text, const QWidget* within = nullptr);

    /// Arranges for the next file dialog to be given this path.
    void answerFileDialog(const QString& path);

    /// Arranges for the button with this text to be clicked in the next message box.
    void answerQuestion(const QString& button);

    /// Waits for a message box, closes it, and returns its text.
    QString takeMessage();

private:
    void whenModal(const std::function<bool(QWidget*)>& answer);
    void refocus();

    QTemporaryDir m_folder;
    QSettings m_settings;
    MainWindow m_window;
};

void drag(QWidget& widget, QPoint from, QPoint by);
void turnWheel(QWidget& widget, QPoint at, int notches);

} // namespace lifebench::testing
