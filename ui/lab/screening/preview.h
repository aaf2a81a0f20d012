#pragma once

#include "core/lab/screening/subject.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace lifebench::screening {

/// Plays a find, with no effect on the main window. Its frames are made in the background, while it is on screen.
class Preview : public QWidget {
    Q_OBJECT
public:
    Preview();
    ~Preview() override;

    void play(const Subject::Specimen& specimen);

    /// Null until the first frame.
    [[nodiscard]] const QImage& frame() const { return m_frame; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    class Projector;

    void askForFrame();

    std::shared_ptr<Projector> m_projector;
    std::shared_ptr<Projector> m_asked;
    QFutureWatcher<QImage> m_watcher;
    QTimer m_timer;
    QImage m_frame;
};

} // namespace lifebench::screening
