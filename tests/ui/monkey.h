#pragma once

#include "tests/ui/driver.h"

#include <QRandomGenerator>
#include <QTimer>

class QFileDialog;

namespace lifebench::testing {

/// A window, a part of one or a mode, with the way there.
struct Place {
    QString name;
    /// Null unless it is on show.
    std::function<QWidget*(Driver&)> find;
    /// It does not wait, since the monkey is already at work.
    std::function<void(Driver&)> enter;
    int uses = 8;
};

/// Uses a window at random. It finds the menus and widgets by looking, so it needs no word of new ones.
class Monkey {
public:
    /// It holds and pauses the worlds of these models. For act(), they must be all.
    Monkey(Driver& driver, quint32 seed, const QList<const Model*>& models);

    /// Does one thing, moves the world on a little, and waits for all that follows. It says what it did, and how the
    /// run then stands. None of that depends on the clock, so one seed always gives the same series.
    QString act();

    /// Enters the place, and uses it and whatever it opens, without waiting for work in the background. That ends after
    /// so many uses of the place itself, or when it is gone, or if it does not come within `patience` milliseconds.
    /// Returns how many they were, with all dialogs closed. Each deed is added to `log`.
    int roam(const Place& place, int uses, int patience, QStringList& log);

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(std::max<qsizetype>(count, 1))); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    QString doSomething();
    /// Closes every dialog and other window.
    void tidyUp();
    void settle();
    QString triggerAction(const QWidget& window);
    QString useWidget(QWidget& area);
    QString useWindow(QWidget& window);
    QString answer(QFileDialog& dialog);
    QString pressKey(QWidget& widget);
    void dismissDialog();

    Driver& m_driver;
    QRandomGenerator m_random;
    QList<Session*> m_sessions;
    bool m_discards = false;
    QTimer m_dismissing; ///< A dialog with an event loop of its own would block the test.
};

} // namespace lifebench::testing
