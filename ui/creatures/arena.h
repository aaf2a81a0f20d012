#pragma once

#include "core/creatures/trial.h"

#include <QWidget>

#include <memory>

namespace lifebench::creatures {

struct Racer {
    std::shared_ptr<const Recording> recording;
    QString name;
};

/// Shows recorded trials at one moment, under a camera that follows the leader.
class Arena : public QWidget {
    Q_OBJECT
public:
    Arena();

    /// They must share an environment.
    void setRacers(std::vector<Racer> racers);
    [[nodiscard]] const std::vector<Racer>& racers() const { return m_racers; }

    /// Shows the place with no one in it yet.
    void setEmpty(Environment environment, const QString& caption);
    void setTime(double seconds);
    void resetZoom();

    /// The leader's name and distance, as written over the sky.
    [[nodiscard]] QString headline() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] const Racer& leader() const;
    [[nodiscard]] QPointF focus() const;
    void paintRacers(QPainter& painter, const QTransform& toScreen) const;
    void paintTrack(QPainter& painter, const QColor& ink) const;

    std::vector<Racer> m_racers;
    Environment m_emptyEnvironment = Environment::Flat;
    QString m_emptyCaption;
    double m_seconds = 0;
    double m_zoom = 1;
};

} // namespace lifebench::creatures
