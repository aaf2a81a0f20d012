#pragma once

#include "tests/ui/driver.h"

#include <QRandomGenerator>
#include <QTimer>

namespace lifebench::testing {

/// Uses a window at random. It finds the menus and widgets by looking, so it needs no word of new ones.
/// Nothing that it does or sees depends on the clock, so one seed always gives the same series.
class Monkey {
public:
    Monkey(Driver& driver, quint32 seed);

    /// Does one thing, moves the world on a little, and waits for all that follows. It says what it did, and how the
    /// run then stands.
    QString act();

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(std::max<qsizetype>(count, 1))); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    QString doSomething();
    /// Closes every dialog and other window.
    void tidyUp();
    void settle();
    QString triggerAction();
    QString useWidget();
    QString pressKey(QWidget& widget);
    void dismissDialog();

    Driver& m_driver;
    QRandomGenerator m_random;
    QList<Session*> m_sessions;
    bool m_discards = false;
    QTimer m_dismissing; ///< A dialog with an event loop of its own would block the test.
};

} // namespace lifebench::testing
