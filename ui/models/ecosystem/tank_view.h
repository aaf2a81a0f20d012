#pragma once

#include "core/models/ecosystem/tank.h"
#include "ui/models/ecosystem/specimen.h"
#include "ui/view/scene_painter.h"

#include <QTimer>
#include <QWidget>

namespace lifebench::ecosystem {

/// The specimen, swimming alone for as long as this is on screen.
class TankView : public QWidget {
    Q_OBJECT
public:
    explicit TankView(Specimen& specimen);

    [[nodiscard]] const Tank& tank() const { return m_tank; }
    [[nodiscard]] QSize sizeHint() const override { return QSize(9, 8) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void swim();

    Specimen& m_specimen;
    Parameters m_parameters; ///< Those of the tank.
    Tank m_tank;
    double m_speed = 0; ///< A running mean, in px a step.
    QTimer m_timer;
    Stage m_stage;
    ScenePainter m_painter{Finish::Quick};
};

} // namespace lifebench::ecosystem
