#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace lifebench {

/// Turns any number of requests into one call a little later. Without requests, no timer runs.
class Throttle : public QObject {
public:
    /// With a `viewer`, the call also waits for as long as that widget is hidden, behind a tab or minimised.
    Throttle(int milliseconds, std::function<void()> action, QWidget* viewer = nullptr);

    ~Throttle() override;

    /// Makes at once every call that waits for no longer than this, for whoever must not depend on the clock.
    static void hurryAll(int milliseconds);

    void request();
    void setDelay(int milliseconds) { m_timer.setInterval(milliseconds); }

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    std::function<void()> m_action;
    QTimer m_timer;
    QWidget* m_viewer;
    bool m_awaitsViewer = false;
};

/// Whether a person could see any of the widget.
bool isOnScreen(const QWidget& widget);

} // namespace lifebench
