#pragma once

#include "tests/ui/driver.h"

#include <QRandomGenerator>
#include <QTimer>

namespace lifebench::testing {

/// Uses a window at random. It finds the menus and widgets by looking, so it needs no word of new ones.
class Monkey {
public:
    Monkey(Driver& driver, quint32 seed);

    /// Does one thing, and says what.
    QString act();

    /// Closes every dialog and other window.
    void tidyUp();

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(std::max<qsizetype>(count, 1))); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    QString triggerAction();
    QString useWidget();
    QString pressKey(QWidget& widget);
    static void dismissDialog();

    Driver& m_driver;
    QRandomGenerator m_random;
    QTimer m_dismissing; ///< A dialog with an event loop of its own would block the test.
};

} // namespace lifebench::testing
