#pragma once

#include "ui/models/creatures/arena/arena_scene.h"

#include <QWidget>

namespace lifebench {
class Footage;
}

namespace lifebench::creatures {

/// Shows an ArenaScene, which the wheel or + and - zoom.
class Arena : public QWidget {
    Q_OBJECT
public:
    Arena();

    /// They must share an environment and a ground.
    void setRacers(std::vector<Racer> racers);
    [[nodiscard]] const std::vector<Racer>& racers() const { return m_scene.racers; }

    /// Shows the place with no one in it yet.
    void setEmpty(const Conditions& place, const QString& caption);
    void setSurvey(std::optional<Survey> survey);
    [[nodiscard]] QTransform camera() const { return m_scene.camera(size()); }
    [[nodiscard]] QPointF placeOf(std::size_t racer) const {
        return m_scene.placeOf(racer, size(), fontMetrics().height());
    }
    void setTime(double seconds);
    [[nodiscard]] double time() const { return m_scene.seconds; }
    void resetZoom();

    [[nodiscard]] QString headline() const { return m_scene.headline(); }

    /// Its film is the replay of the racers.
    [[nodiscard]] std::shared_ptr<const Footage> footage() const;
    /// What an arena of this size would show of one racer.
    static std::shared_ptr<const Footage> footageOf(Racer racer, QSize size);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void zoom(double notches);

    ArenaScene m_scene;
};

} // namespace lifebench::creatures
