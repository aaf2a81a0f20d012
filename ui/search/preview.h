#pragma once

#include "core/lab/search/subject.h"
#include "ui/widgets/tasks/background.h"

#include <QTimer>
#include <QWidget>

namespace lifebench::search {

/// Plays a find, with no effect on the main window. Its frames are made in the background, while it is on screen.
class Preview : public QWidget {
    Q_OBJECT
public:
    Preview();

    void play(const Specimen& specimen);

    /// Null until the first frame.
    [[nodiscard]] const QImage& frame() const { return m_frame; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    class Projector;

    void askForFrame();

    std::shared_ptr<Projector> m_projector;
    Task m_drawing{shownAs(tr("A picture could not be drawn."), this)};
    QTimer m_timer;
    QImage m_frame;
};

} // namespace lifebench::search
