#pragma once

#include "ui/models/creatures/inspector/inspection.h"

#include <QWidget>

namespace lifebench::creatures {

/// One cycle, with a bar for the time that each muscle is contracted. Dragging a bar moves its start.
class TimingDiagram : public QWidget {
    Q_OBJECT
public:
    explicit TimingDiagram(Inspection& inspection);

    /// Where the replay of this body stands in its cycle. Unset while another is replayed.
    void setPhase(std::optional<double> phase);

    [[nodiscard]] QRectF laneOf(std::size_t muscle) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF lanes() const;

    Inspection& m_inspection;
    std::optional<double> m_phase;
    Gesture m_gesture = Gesture::None;
    double m_pressedX = 0;
    double m_startWhenPressed = 0;
    bool m_dragging = false;
};

} // namespace lifebench::creatures
