#pragma once

#include "ui/evolution/front_figure.h"
#include "ui/widgets/tasks/throttle.h"

#include <QWidget>

class QBoxLayout;

namespace lifebench {

class ChartView;
class Session;

/// The live chart of a run's front. It shows itself while the run has several objectives, and hides otherwise.
class FrontPanel : public QWidget {
    Q_OBJECT
public:
    /// The session's frames must be ShowsFronts.
    explicit FrontPanel(Session& session, ObjectiveTitle titleOf = {});

    /// Puts a model's own button beside Export.
    void addButton(QWidget* button);

Q_SIGNALS:
    /// The user points at the one in this `place` among the living of `frame`. After a click or a key, the mouse only
    /// borrows the choice, and gives it back when it leaves the chart.
    void pointed(const std::shared_ptr<const lifebench::Frame>& frame, std::size_t place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One of the points of a frame's living front.
    struct Pick {
        std::shared_ptr<const Frame> frame;
        std::size_t index = 0;

        [[nodiscard]] std::optional<evolution::ObjectivePoint> point() const;
    };

    void followFrame();
    void redraw();
    [[nodiscard]] Pick nearestTo(QPointF position) const;
    void stepAlong(bool forwards);
    void mark(const Pick& pick);

    Session& m_session;
    ObjectiveTitle m_titleOf;
    std::shared_ptr<const Frame> m_shown;
    Pick m_marked;
    Pick m_kept;
    QBoxLayout* m_buttons;
    ChartView* m_chart;
    Throttle m_throttle;
};

} // namespace lifebench
