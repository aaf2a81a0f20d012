#pragma once

#include "ui/charts/figure/figure.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/throttle.h"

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

private:
    void foresee();
    void showPreview(const Figure& figure);

    Session& m_session;
    QLabel* m_summary;
    QToolButton* m_export;
    ChartView* m_chart;
    Task m_foreseeing{shownAs(tr("The next generation could not be previewed."), this)};
    Throttle m_throttle;
};

} // namespace lifebench
