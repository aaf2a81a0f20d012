#pragma once

#include "ui/view/camera.h"
#include "ui/view/scene.h"

#include <QWidget>

namespace lifebench {

/// A flat world under a camera: the wheel zooms, a drag pans, and a click follows a mark.
class WorldView : public QWidget {
    Q_OBJECT
public:
    WorldView();
    ~WorldView() override;

    /// Marks must keep their places in the list from one scene to the next, so that one can be followed.
    void setScene(Scene scene);
    void wipeTrails();

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] std::optional<std::size_t> followed() const { return m_followed; }
    void stopFollowing();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> markAt(QPointF position) const;
    void zoom(double factor, QPointF position);
    void pan(QPointF offset);
    void restage();

    Stage m_stage;
    Camera m_camera;
    QWidget* m_canvas;
    std::optional<std::size_t> m_followed;
    QPointF m_lastMouse;
    bool m_dragging = false;
};

} // namespace lifebench
