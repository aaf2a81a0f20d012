#pragma once

#include "core/run/preset.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace lifebench {
class Session;
}

namespace lifebench::floys {

/// The row of buttons under Dolan's applet. It has the window's only Pause and only speed for a flock.
class AppletButtons : public QWidget {
    Q_OBJECT
public:
    explicit AppletButtons(Session& session);

    /// After Stop, until the flock runs again.
    [[nodiscard]] bool isCleared() const { return m_cleared; }
    [[nodiscard]] bool wantsSound() const;

    /// The row of the Behavior table that the parameters match. Empty if they match none.
    [[nodiscard]] QString behaviorName() const;

Q_SIGNALS:
    void clearedChanged();
    /// A button has put a fresh flock in the place of one that had begun to evolve.
    void evolutionEnded();

private:
    void startFresh(const QString& text, const Changes& changes);
    void replaceFlock(const QString& text, const Preset& next);
    void stop();
    void showProperties();
    void changeDelay(bool slower);
    void restoreDefaults();
    void nextBehavior();
    [[nodiscard]] std::optional<std::size_t> currentBehavior() const;
    [[nodiscard]] QString paceText(double pace) const;
    void checkSound();
    void refresh();

    Session& m_session;
    QLabel* m_pace;
    QToolButton* m_pause;
    QToolButton* m_behavior;
    QToolButton* m_strangers;
    QToolButton* m_sound;
    bool m_cleared = false;
};

} // namespace lifebench::floys
