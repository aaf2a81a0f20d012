#pragma once

#include "core/lab/verdict/stock.h"
#include "ui/widgets/tasks/task.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace lifebench::lab {

class ExperimentKeeper;

/// Says what the form would run and how long that should take, and starts, pauses and cancels it.
class StartPanel : public QWidget {
    Q_OBJECT
public:
    explicit StartPanel(ExperimentKeeper& keeper);

    /// What the form says, or why it cannot be run.
    void setPlan(const Experiment& planned);
    void setFault(const QString& message);

    /// Follows the keeper.
    void refresh();

private:
    void startOrPause();
    void estimate();
    [[nodiscard]] bool plansWhatIsShown() const;
    [[nodiscard]] QString startText() const;
    [[nodiscard]] QStringList selectionPreview() const;

    ExperimentKeeper& m_keeper;
    std::optional<Experiment> m_planned;
    std::vector<std::size_t> m_missing; ///< Of the plan's reported runs.
    Tally m_tally;
    QStringList m_warnings;
    std::optional<double> m_seconds;
    QTimer m_estimateTimer;
    Task m_estimating{[this](const QString& message) { setFault(message); }};
    QLabel* m_problem;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_cancel;
};

} // namespace lifebench::lab
