#pragma once

#include "ui/models/creatures/inspector/inspection.h"

#include <QWidget>

namespace lifebench::creatures {

/// A few seconds of the trial, with a bar for the time that each joint is on the ground.
class FootfallDiagram : public QWidget {
    Q_OBJECT
public:
    explicit FootfallDiagram(Inspection& inspection);

    /// Of this body's replay, which the diagram follows. Unset while another is replayed.
    void setTime(std::optional<double> seconds);

    /// The middle of a joint's lane at a time that is on show.
    [[nodiscard]] QPointF placeOf(std::size_t joint, double seconds) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF lanes() const;
    [[nodiscard]] double laneHeight() const;
    [[nodiscard]] double firstSecond() const;

    Inspection& m_inspection;
    std::optional<double> m_seconds;
};

} // namespace lifebench::creatures
