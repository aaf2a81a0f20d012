#pragma once

#include "ui/models/creatures/inspector/inspection.h"

#include <QWidget>

namespace lifebench::creatures {

/// The inspected body as it is born, over a ghost of its parent. Joints are dragged, and parts added, here.
class Blueprint : public QWidget {
    Q_OBJECT
public:
    explicit Blueprint(Inspection& inspection);

    /// Where a point of the body's square lies in the widget.
    [[nodiscard]] QPointF placeOf(double x, double y) const { return toScreen().map(QPointF(x, y)); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QTransform toScreen() const;
    [[nodiscard]] QPointF inBody(QPointF position) const { return toScreen().inverted().map(position); }
    [[nodiscard]] Part partAt(QPointF position) const;
    void paintHalo(QPainter& painter, Part part, const QColor& color) const;
    void moveSelectedJoint(QPointF to);

    Inspection& m_inspection;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressedAt;
    bool m_dragging = false;
    std::optional<QPointF> m_linkEnd; ///< Set while a new muscle is being drawn from the selected joint.
};

} // namespace lifebench::creatures
