#pragma once

#include "ui/lab/screening/round.h"

#include <QFutureWatcher>
#include <QListWidget>

namespace lifebench::screening {

/// The tables that a round keeps, each as it looks at the step where it was scored.
class Gallery : public QListWidget {
    Q_OBJECT
public:
    Gallery();
    ~Gallery() override;

    /// Call it again when the round has changed.
    void display(const std::shared_ptr<Round>& round);

Q_SIGNALS:
    void chosen(std::size_t number);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPicture(std::size_t number);
    void drawNextPicture();

    std::shared_ptr<Round> m_round;
    std::shared_ptr<Round> m_drawingFor;
    std::size_t m_drawing = 0;
    Interrupt m_interrupt;
    QFutureWatcher<QImage> m_watcher;
};

} // namespace lifebench::screening
