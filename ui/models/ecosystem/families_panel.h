#pragma once

#include "ui/charts/figure/figure.h"
#include "ui/widgets/tasks/throttle.h"

#include <QWidget>

namespace lifebench {
class ChartView;
class Session;
} // namespace lifebench

namespace lifebench::ecosystem {

/// The Muller plot, and beside it the share of the design that was released last.
class FamiliesPanel : public QWidget {
    Q_OBJECT
public:
    explicit FamiliesPanel(Session& session);

private:
    void refresh();
    void exportFigure();

    Session& m_session;
    ChartView* m_families;
    ChartView* m_design;
    std::optional<Range> m_zoom;
    Throttle m_throttle;
};

} // namespace lifebench::ecosystem
