#pragma once

#include "core/support/interrupt.h"
#include "ui/charts/figure.h"
#include "ui/widgets/throttle.h"

#include <QFutureWatcher>
#include <QWidget>

class QLabel;
class QToolButton;

namespace lifebench {

class ChartView;
class Session;

/// Shows what the next breeding will do to the present generation. It works only while it can be seen.
class SelectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPanel(Session& session);
    ~SelectionPanel() override;

private:
    void foresee();
    void showOutlook();

    Session& m_session;
    QLabel* m_summary;
    QToolButton* m_export;
    ChartView* m_chart;
    std::shared_ptr<Interrupt> m_interrupt = std::make_shared<Interrupt>();
    QFutureWatcher<Figure> m_watcher;
    bool m_isOutdated = false; ///< A newer frame came while one was being worked on.
    Throttle m_throttle;
};

} // namespace lifebench
