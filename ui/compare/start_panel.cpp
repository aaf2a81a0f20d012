#include "ui/compare/start_panel.h"

#include "core/lab/experiment/plan.h"
#include "core/lab/experiment/reuse.h"
#include "ui/compare/experiment_keeper.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace lifebench::lab {

StartPanel::StartPanel(ExperimentKeeper& keeper)
    : m_keeper(keeper), m_problem(problemLabel(this)), m_status(new QLabel), m_progress(new QProgressBar),
      m_start(pushButton(tr("Start"),
                         tr("Make the runs that are missing, or pause. The main window stays usable meanwhile."), this,
                         [this] { startOrPause(); })),
      m_cancel(pushButton(tr("Cancel"), tr("Stop. The finished runs are kept, and it can be resumed."), this,
                          [this] { m_keeper.job()->cancel(); })) {
    m_problem->setObjectName("planFault");
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_progress->setAccessibleName(tr("Runs finished"));
    m_progress->setFormat(tr("%v of %m runs"));
    m_start->setObjectName("start");
    m_start->setStyleSheet("font-weight: bold");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(m_problem, 0, 0, 1, 3);
    grid->addWidget(m_status, 1, 0, 1, 3);
    grid->addWidget(m_start, 2, 0);
    grid->addWidget(m_cancel, 2, 1);
    grid->addWidget(m_progress, 2, 2);
    grid->setColumnStretch(2, 1);
    setFocusProxy(m_start);

    m_estimateTimer.setSingleShot(true);
    m_estimateTimer.setInterval(300);
    connect(&m_estimateTimer, &QTimer::timeout, this, &StartPanel::estimate);
}

void StartPanel::setPlan(const Experiment& planned) {
    m_planned = planned;
    const Study kept = carriedOver(m_keeper.study(), planned);
    m_missing = missingRuns(kept.results);
    m_tally = tallyOf(kept);
    m_warnings = designWarnings(planned, m_keeper.question().control.has_value());
    m_seconds.reset();
    m_estimating.cancel();
    m_estimateTimer.start();
    refresh();
}

void StartPanel::setFault(const QString& message) {
    m_planned.reset();
    m_warnings = {asSentence(message)};
    m_estimating.cancel();
    refresh();
}

void StartPanel::estimate() {
    if (!m_planned || m_tally.toGo == 0 || m_keeper.job() != nullptr) {
        return;
    }
    m_estimating.start([planned = *m_planned, runs = m_missing, count = m_tally.toGo](
                           const Job& job) { return estimateSeconds(planned, runs, count, job.interrupt()); },
                       [this](std::optional<double> seconds) {
                           m_seconds = seconds;
                           refresh();
                       });
}

void StartPanel::startOrPause() {
    if (const Job* job = m_keeper.job()) {
        m_keeper.setPaused(!job->isPaused());
    } else {
        m_estimating.cancel();
        m_keeper.start(Experiment(m_planned.value()));
    }
}

bool StartPanel::plansWhatIsShown() const {
    return m_planned && m_planned->runCount() == m_keeper.experiment().design().runCount() &&
           m_planned->repeatLimit == m_keeper.experiment().repeatLimit && extends(*m_planned, m_keeper.experiment());
}

QString StartPanel::startText() const {
    if (const Job* job = m_keeper.job()) {
        return job->isPaused() ? tr("Resume") : tr("Pause");
    }
    if (!m_planned || m_tally.made == 0) {
        return tr("Start");
    }
    if (plansWhatIsShown()) {
        return m_tally.toGo == 0 ? tr("Start") : tr("Resume");
    }
    return m_tally.toGo == 0 ? tr("Apply") : tr("Extend");
}

QStringList StartPanel::selectionPreview() const {
    if (const Job* job = m_keeper.job()) {
        const QString left = m_keeper.timeToGo();
        const QString running = m_keeper.isTuning()
                                    ? (left.isEmpty() ? tr("Tuning…") : tr("Tuning, and then running: %1.").arg(left))
                                    : (left.isEmpty() ? tr("Running…") : tr("Running: %1.").arg(left));
        return {job->isPaused() ? tr("Paused.") : running};
    }
    if (!m_planned) {
        return {};
    }
    if (m_tally.toGo == 0) {
        return {
            plansWhatIsShown()
                ? tr("All runs are saved; File > Open Recent finds them again. More repeats or arms run only what is missing.")
                : tr("All of these runs have been made. Apply leaves out the others, which stay saved.")};
    }
    QStringList said{m_tally.made == 0
                         ? tr("Arms: %L1. Runs: %L2.").arg(m_planned->armCount()).arg(m_planned->runCount())
                         : tr("Runs kept: %L1. Runs to make: %L2.").arg(m_tally.made).arg(m_tally.toGo)};
    if (const std::size_t extra = m_tally.toGo - std::min(m_tally.toGo, m_planned->runCount());
        m_tally.made == 0 && extra > 0) {
        said << tr("Tuning adds up to %L1 runs.").arg(extra);
    }
    const int needed = neededRepeats(*m_planned, m_keeper.question().control.has_value());
    if (m_planned->groupCount() > 1 && m_planned->repeats >= needed) { // Otherwise a warning says it.
        said << tr("This design needs at least %L1 repeats.").arg(needed);
    }
    said << (m_seconds ? (m_planned->repeatLimit ? tr("If it goes on to the limit, it should take %1.")
                                                 : tr("It should take %1."))
                             .arg(durationText(*m_seconds))
                       : tr("Timing a few runs…"));
    return said;
}

void StartPanel::refresh() {
    const bool isBusy = m_keeper.job() != nullptr;
    m_start->setText(startText());
    m_start->setEnabled(isBusy || (m_planned && (m_tally.toGo > 0 || !plansWhatIsShown())));
    m_cancel->setEnabled(isBusy);
    const Tally tally = m_planned && !isBusy ? m_tally : m_keeper.tally();
    m_progress->setRange(0, static_cast<int>(tally.all()));
    m_progress->setValue(static_cast<int>(tally.made));
    m_status->setText(selectionPreview().join(u' '));
    m_status->setToolTip(m_keeper.folder().isEmpty() ? QString() : plainToolTip(m_keeper.folder()));
    m_problem->setText(m_warnings.join(u' '));
    m_problem->setVisible(!isBusy && !m_warnings.isEmpty());
}

} // namespace lifebench::lab
