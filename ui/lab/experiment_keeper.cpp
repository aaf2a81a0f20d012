#include "ui/lab/experiment_keeper.h"

#include "core/lab/reuse.h"
#include "core/text/time_left.h"
#include "ui/lab/job.h"
#include "ui/widgets/background_pool.h"
#include "ui/widgets/file_dialogs.h"

#include <QDateTime>

namespace lifebench::lab {
namespace {

/// What is left of a question about `from` when it is put to `to`.
Question questionFor(const Experiment& to, Question question, const Experiment& from) {
    if (question.metric != to.metric || from.preset.model != to.preset.model) {
        return {.metric = to.metric};
    }
    question.timeToTarget = question.timeToTarget && (question.target || hasOptimum(to));
    if (const std::optional<std::size_t> control = std::exchange(question.control, {});
        control && !to.factors.empty()) {
        for (std::size_t group = 0; const Level& level : to.factors.front().levels) {
            question.control = level.label == from.factors.front().levels[*control].label ? group : question.control;
            ++group;
        }
    }
    return question;
}

} // namespace

ExperimentKeeper::ExperimentKeeper(QString home)
    : m_home(std::move(home)), m_whileRunning(400, [this] {
          Q_EMIT progressed();
          analyse();
      }) {
    connect(&m_analysing, &QFutureWatcherBase::finished, this, &ExperimentKeeper::takeAnswer);
}

ExperimentKeeper::~ExperimentKeeper() = default;

void ExperimentKeeper::show(Experiment experiment, Results results, const QString& folder) {
    m_question = questionFor(experiment, m_question, m_experiment);
    m_experiment = std::move(experiment);
    m_results = std::move(results);
    m_folder = folder;
    Q_EMIT replaced();
    analyse();
}

void ExperimentKeeper::start(const Experiment& planned) {
    const QString folder = !m_folder.isEmpty() && extends(planned, m_experiment)
                               ? m_folder
                               : m_home + u'/' + QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmmss-zzz-") +
                                     fileStem(planned.preset.name);
    show(planned, carriedOver(m_experiment, m_results, planned), folder);
    runJob();
}

void ExperimentKeeper::runJob() {
    m_job = std::make_unique<Job>(m_folder, m_experiment, m_results);
    connect(m_job.get(), &Job::began, this, [this](const Results& held) {
        for (std::size_t run = 0; run < held.size(); ++run) {
            m_results[run] = m_results[run] ? m_results[run] : held[run];
        }
        Q_EMIT folderUsed(m_folder + "/experiment.json");
    });
    connect(m_job.get(), &Job::runFinished, this, [this](const std::shared_ptr<const RunResult>& result) {
        m_results[result->run] = result;
        m_whileRunning.request();
    });
    connect(m_job.get(), &Job::ended, this, [this](const QString& error) {
        m_job.release()->deleteLater();
        Q_EMIT stopped();
        if (!error.isEmpty()) {
            Q_EMIT failed(tr("The experiment has stopped."), error);
        }
        analyse();
    });
    setPaused(false);
}

void ExperimentKeeper::setPaused(bool paused) {
    m_job->setPaused(paused);
    m_sinceStart.start();
    m_finishedAtStart = finishedCount(m_results);
    Q_EMIT progressed();
}

QString ExperimentKeeper::timeToGo() const {
    const std::size_t done = finishedCount(m_results) - m_finishedAtStart;
    return done == 0 ? QString()
                     : timeLeft(m_sinceStart.elapsed(),
                                static_cast<double>(done) / static_cast<double>(m_results.size() - m_finishedAtStart));
}

void ExperimentKeeper::ask(const Question& question) {
    m_question = question;
    m_experiment.metric = question.metric;
    analyse();
}

void ExperimentKeeper::retitle(const QString& name) {
    m_experiment.preset.name = name;
    analyse();
}

void ExperimentKeeper::moveTo(const QString& folder) {
    m_folder = folder;
    Q_EMIT folderUsed(folder + "/experiment.json");
    Q_EMIT progressed();
}

void ExperimentKeeper::analyse() {
    m_isOutdated = std::exchange(m_isAnalysing, true);
    if (m_isOutdated) {
        return;
    }
    m_analysing.setFuture(inBackground([experiment = m_experiment, results = m_results, question = m_question] {
        try {
            return Answer{std::make_shared<const Analysis>(experiment, results, question), {}};
        } catch (const std::exception& error) {
            return Answer{nullptr, QString::fromUtf8(error.what())};
        }
    }));
}

void ExperimentKeeper::takeAnswer() {
    const Answer answer = m_analysing.result();
    m_isAnalysing = false;
    if (m_isOutdated) {
        analyse();
    }
    if (answer.analysis) {
        Q_EMIT analysed(answer.analysis);
    } else {
        Q_EMIT failed(tr("The results were not analysed."), answer.error);
    }
}

} // namespace lifebench::lab
