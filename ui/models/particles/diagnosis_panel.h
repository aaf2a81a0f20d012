#pragma once

#include "core/models/particles/analysis/diagnosis.h"
#include "ui/widgets/tasks/throttle.h"

#include <QScrollArea>

#include <array>

class QLabel;
class QPushButton;

namespace lifebench {
class Session;
}

namespace lifebench::particles {

/// Says what is wrong with the world, and offers each cure as one undo step. Its dock's title counts the faults.
class DiagnosisPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit DiagnosisPanel(Session& session);

    static QString title(int faults = 0);

private:
    struct Row {
        QLabel* text;
        QPushButton* cure;
        Fault fault;
    };

    /// The samples since the world was last disturbed.
    [[nodiscard]] RecentMetrics recentMetrics() const;
    [[nodiscard]] std::vector<Finding> findings() const;
    void cure(Fault fault);
    void refresh();

    Session& m_session;
    QLabel* m_verdict;
    std::array<Row, 3> m_rows{}; ///< For the motion, the speed and the look.
    Throttle m_refresh{400, [this] { refresh(); }};
};

} // namespace lifebench::particles
