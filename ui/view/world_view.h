#pragma once

#include "ui/view/camera.h"
#include "ui/view/scene.h"

#include <QWidget>

namespace lifebench {

/// A world under a camera: the wheel zooms, a drag pans a plane or turns a box, and a click selects an individual.
class WorldView : public QWidget {
    Q_OBJECT
public:
    WorldView();
    ~WorldView() override;

    void setScene(Scene scene);
    void wipeTrails();

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] std::optional<std::size_t> selected() const { return m_selected; }
    [[nodiscard]] std::optional<std::size_t> followed() const { return m_following ? m_selected : std::nullopt; }
    void select(std::optional<std::size_t> individual);
    void setFollowing(bool following);

    /// Whether a click also starts following. It does at first.
    void setFollowsClicks(bool follows) { m_followsClicks = follows; }

Q_SIGNALS:
    void selectionChanged();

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
    std::optional<std::size_t> m_selected;
    bool m_following = false;
    bool m_followsClicks = true;
    QPointF m_lastMouse;
    bool m_dragging = false;
};

} // namespace lifebench
