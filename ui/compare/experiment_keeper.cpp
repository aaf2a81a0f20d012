#include "ui/compare/experiment_keeper.h"

#include "core/formats/lab/experiment_job.h"
#include "core/lab/experiment/reuse.h"
#include "core/support/parallel.h"
#include "core/text/time_left.h"
#include "ui/widgets/file_dialogs.h"

#include <QDateTime>

namespace lifebench::lab {
namespace {

/// The group of the control in another study, or under another question, which may make other panels.
std::optional<std::size_t> controlIn(const Study& study, const Question& question, const Study& before,
                                     const Question& asked) {
    try {
        const QString label = Layout(before, asked).groups.at(asked.control.value()).label;
        const std::vector<Name> groups = Layout(study, question).groups;
        const auto found = std::ranges::find(groups, label, &Name::label);
        return found == groups.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - groups.begin()));
    } catch (const InputError&) {
        return std::nullopt; // The analysis will meet the same fault, and show it.
    }
}

} // namespace

ExperimentKeeper::ExperimentKeeper(QString home)
    : m_home(std::move(home)), m_whileRunning(400, [this] {
          Q_EMIT progressed();
          analyse();
      }) {
    connect(&m_running, &Task::ended, this, &ExperimentKeeper::stopped);
    connect(&m_running, &Task::ended, this, &ExperimentKeeper::analyse);
}

ExperimentKeeper::~ExperimentKeeper() {
    m_running.cancel();
    m_running.wait(); // The work posts to this object.
}

Study ExperimentKeeper::study() const {
    return showsTableAlone() ? Study{.table = m_table} : Study{m_experiment, m_results, m_table, m_looks, m_tuning};
}

void ExperimentKeeper::show(Study study, const QString& folder) {
    const Study before = this->study();
    m_experiment = *study.experiment;
    takeStock(study);
    m_table = std::move(study.table);
    m_folder = folder;
    carryQuestion(before, Question(m_question));
    Q_EMIT replaced();
    analyse();
}

void ExperimentKeeper::takeStock(const Study& stock) {
    m_experiment.repeats = stock.experiment->repeats;
    m_experiment.tuned = stock.experiment->tuned;
    m_results = stock.results;
    m_looks = stock.looks;
    m_tuning = stock.tuning;
    m_tally = tallyOf(stock);
}

bool ExperimentKeeper::isTuning() const {
    return std::ranges::any_of(m_tuning.races, [](const auto& race) { return !race || !race->winner(); });
}

void ExperimentKeeper::setTable(std::shared_ptr<const OutsideTable> table) {
    const Study before = study();
    m_table = std::move(table);
    carryQuestion(before, Question(m_question));
    Q_EMIT replaced();
    analyse();
}

void ExperimentKeeper::carryQuestion(const Study& before, const Question& asked) {
    const Study now = study();
    const auto modelOf = [](const Study& each) { return each.experiment ? each.experiment->preset.model : nullptr; };
    const QString metric = now.experiment ? m_experiment.metric : m_table->valueTitle;
    if (m_question.metric != metric || modelOf(before) != modelOf(now) ||
        (!now.experiment && before.table != now.table)) {
        m_question = {.metric = metric};
    }
    if (m_question.control) {
        m_question.control = controlIn(now, m_question, before, asked);
    }
}

void ExperimentKeeper::start(const Experiment& planned) {
    const QString folder = !m_folder.isEmpty() && extends(planned, m_experiment)
                               ? m_folder
                               : m_home + u'/' + QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmmss-zzz-") +
                                     fileStem(planned.preset.name);
    Study next = carriedOver(study(), planned);
    next.table = folder == m_folder ? m_table : nullptr;
    show(std::move(next), folder);
    runJob();
}

void ExperimentKeeper::runJob() {
    const auto post = [this](const std::function<void()>& change) {
        QMetaObject::invokeMethod(
            this,
            [this, change] {
                change();
                m_whileRunning.request();
            },
            Qt::QueuedConnection);
    };
    const auto onStock = [this, post](const Study& stock) {
        post([this, stock] {
            // The folder reads its own copy of each run, and the views hold on to those that they have.
            const Results shown = m_results;
            takeStock(stock);
            for (std::size_t run = 0; run < std::min(shown.size(), m_results.size()); ++run) {
                m_results[run] = shown[run] ? shown[run] : m_results[run];
            }
        });
    };
    const Onlooker onlooker{.onStock = onStock,
                            .onRun = [this, post](const std::shared_ptr<const RunResult>& result, bool isReported) {
                                post([this, result, isReported] {
                                    m_tally = {m_tally.made + 1, m_tally.toGo - 1};
                                    if (isReported) {
                                        m_results[result->run] = result;
                                    }
                                });
                            }};
    const auto work = [this, onlooker, path = m_folder, known = study()](Job& job) {
        std::optional<ExperimentFolder> folder;
        try {
            folder.emplace(path, *known.experiment, Shard(), Takeover::Extend, job.interrupt());
        } catch (const Error&) {
            if (job.isCancelled()) { // Cancelling while the folder is being read is no failure.
                return;
            }
            throw;
        }
        folder->takeOver(known);
        QMetaObject::invokeMethod(
            this, [this, path] { Q_EMIT folderUsed(path + "/experiment.json"); }, Qt::QueuedConnection);
        makeMissingRuns(*folder, job, onlooker);
    };
    m_running.start([work](Job& job) { withThreads(0, [&] { work(job); }); }, [] {});
    setPaused(false);
}

void ExperimentKeeper::setPaused(bool paused) {
    job()->setPaused(paused);
    m_sinceStart.start();
    m_finishedAtStart = m_tally.made;
    Q_EMIT progressed();
}

QString ExperimentKeeper::timeToGo() const {
    const std::size_t done = m_tally.made - std::min(m_finishedAtStart, m_tally.made);
    return done == 0
               ? QString()
               : timeLeft(m_sinceStart.elapsed(), static_cast<double>(done) / static_cast<double>(done + m_tally.toGo));
}

void ExperimentKeeper::ask(const Question& question) {
    Question before = std::exchange(m_question, question);
    before.control = question.control;
    m_experiment.metric = showsTableAlone() ? m_experiment.metric : question.metric;
    carryQuestion(study(), before);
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
    // Only the runs can tell that their problem has no known optimum.
    m_question.timeToTarget = m_question.timeToTarget && (m_question.target || study().hasOptimum());
    m_analysing.follow([shown = study(), question = m_question](
                           Job& /*job*/) { return std::make_shared<const Analysis>(shown, question); },
                       [this](const std::shared_ptr<const Analysis>& analysis) { Q_EMIT analysed(analysis); });
}

} // namespace lifebench::lab
