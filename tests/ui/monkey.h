#pragma once

#include "tests/ui/driver.h"

#include <QRandomGenerator>
#include <QTimer>

class QFileDialog;

namespace lifebench::testing {

/// Uses a window at random. It finds the menus and widgets by looking, so it needs no word of new ones.
class Monkey {
public:
    Monkey(Driver& driver, quint32 seed);

    /// Does one thing, moves the world on a little, and waits for all that follows. It says what it did, and how the
    /// run then stands. None of that depends on the clock, so one seed always gives the same series.
    QString act();

    /// Does so many things in whichever window, dialog or menu is in front, without waiting for work in the background.
    /// It then closes them, and says what it did, each after the class of the window.
    QStringList roam(int actions);

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(std::max<qsizetype>(count, 1))); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    QString doSomething();
    /// Closes every dialog and other window.
    void tidyUp();
    void settle();
    QString triggerAction(const QWidget& window);
    QString useWidget(QWidget& window);
    QString visit(int place);
    QString useWindow(QWidget& window);
    QString answer(QFileDialog& dialog);
    QWidget& windowInFront();
    QString pressKey(QWidget& widget);
    void dismissDialog();

    Driver& m_driver;
    QRandomGenerator m_random;
    QList<Session*> m_sessions;
    bool m_discards = false;
    int m_placesVisited = 0;
    QTimer m_dismissing; ///< A dialog with an event loop of its own would block the test.
};

} // namespace lifebench::testing
