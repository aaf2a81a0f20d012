#pragma once

#include "core/run/simulation.h"
#include "ui/view/camera.h"
#include "ui/view/scene.h"

#include <QWidget>

#include <functional>

namespace lifebench {

/// Finds a group in each new frame, as a mark that covers it. A copy goes on by itself from where the original was.
using Spotter = std::function<Mark(const Frame&)>;

/// A world under a camera: the wheel zooms, a drag pans a plane or turns a box, and a click selects an individual.
class WorldView : public QWidget {
    Q_OBJECT
public:
    WorldView();
    ~WorldView() override;

    /// `frame` is what the scene was made from. It is needed to follow a group, and to tell a paused world.
    void setScene(Scene scene, const Frame* frame = nullptr);
    /// Starts the trails over from these scenes, which came before the one that is shown.
    void setTrails(std::vector<Scene> past);

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] std::optional<std::size_t> selected() const { return m_selected; }
    [[nodiscard]] std::optional<std::size_t> followed() const { return m_following ? m_selected : std::nullopt; }
    void select(std::optional<std::size_t> individual);
    void setFollowing(bool following);

    /// Whether a click also starts following. It does at first.
    void setFollowsClicks(bool follows) { m_followsClicks = follows; }

    /// Follows a group instead of an individual, until the user looks elsewhere.
    void followGroup(Spotter spotter, const Frame& frame);
    [[nodiscard]] const Spotter& spotter() const { return m_spotter; }

    /// With a radius, in the world's units, the left button and Enter make strokes, and only the other buttons pan.
    void setBrush(std::optional<double> radius);

Q_SIGNALS:
    void selectionChanged();
    /// The camera has moved, and with that wiped the trails.
    void trailsLost();
    void strokeMoved(const lifebench::Ray& ray, bool begins);
    void strokeEnded();
    /// The wheel was turned with Shift.
    void brushResized(double factor);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> markAt(QPointF position) const;
    void zoom(double factor, QPointF position);
    void pan(QPointF offset);
    void wipeTrails();
    void restage();
    void moveBrush(std::optional<QPointF> position);
    void beginStroke(QPointF position);
    void endStroke();

    Stage m_stage;
    std::optional<Step> m_step; ///< Of its scene.
    Camera m_camera;
    QWidget* m_canvas;
    std::optional<std::size_t> m_selected;
    bool m_following = false;
    bool m_followsClicks = true;
    Spotter m_spotter;
    Mark m_group{};
    std::optional<double> m_brushRadius;
    std::optional<QPointF> m_brushPosition; ///< In the widget.
    bool m_stroking = false;
    QPointF m_lastMouse;
    bool m_dragging = false;
};

} // namespace lifebench
