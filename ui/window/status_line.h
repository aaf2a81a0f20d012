#pragma once

#include "ui/widgets/tasks/throttle.h"

#include <QElapsedTimer>
#include <QLabel>

namespace lifebench {

class Workspace;

/// "step 1,240 | 60 steps/s | 4,000 particles", for the active workspace.
class StatusLine : public QLabel {
    Q_OBJECT
public:
    StatusLine();

    void attach(Workspace& workspace);

private:
    void refresh();

    Workspace* m_workspace = nullptr;
    Throttle m_refreshSoon;
    QElapsedTimer m_sinceMark;
    qint64 m_markedStep = -1; ///< Negative until the rate can be measured.
    double m_rate = -1;
    QList<QMetaObject::Connection> m_connections;
};

} // namespace lifebench
