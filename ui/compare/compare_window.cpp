#include "ui/compare/compare_window.h"

#include "core/formats/own/built_ins.h"
#include "core/lab/experiment/arm_names.h"
#include "core/lab/experiment/reuse.h"
#include "ui/compare/outside/outside_panel.h"
#include "ui/compare/question_bar.h"
#include "ui/compare/results_panel.h"
#include "ui/compare/setup/ready_studies.h"
#include "ui/compare/start_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QScreen>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::lab {

CompareWindow::CompareWindow(PresetSource source, const Preset& world, QString home, QWidget* parent)
    : QWidget(parent, Qt::Window), m_source(std::move(source)), m_lastWorld(world), m_keeper(std::move(home)) {
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() - QSize(10, 40)));
    (new QHBoxLayout(this))->setContentsMargins(8, 8, 8, 8);
    connect(&m_keeper, &ExperimentKeeper::folderUsed, this, &CompareWindow::folderUsed);
    connect(&m_keeper, &ExperimentKeeper::progressed, this, &CompareWindow::followProgress);
    connect(&m_keeper, &ExperimentKeeper::stopped, this, &CompareWindow::followForm);
    connect(&m_keeper, &ExperimentKeeper::failed, this,
            [this](const QString& outcome, const QString& cause) { showError(this, outcome, cause); });
    connect(&m_keeper, &ExperimentKeeper::replaced, this, [this] {
        followStudy();
        m_outdated->hide();
        m_results->setMatching({});
    });
    connect(&m_keeper, &ExperimentKeeper::analysed, this, [this](const std::shared_ptr<const Analysis>& analysis) {
        m_question->follow(analysis->findings, m_keeper.question());
        m_results->setAnalysis(analysis);
        followProgress();
    });
    build(studyOf(world));
    followForm();
    if (m_keeper.results().empty()) { // The world does not suit its study, and the form says why.
        const Experiment sound = readyStudies().front();
        m_keeper.show({sound, Results(sound.runCount())}, {});
    }
}

CompareWindow::~CompareWindow() {
    m_setup->disconnect(this);
    delete m_page; // Its parts refer to the keeper and the viewing.
}

void CompareWindow::build(const Experiment& form) {
    setWindowTitle(tr("Compare – Lifebench"));
    m_setup = new SetupPanel(m_source, form);
    m_start = new StartPanel(m_keeper);
    m_outside = new OutsidePanel;
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(createFileButtons());
    column->addWidget(m_outside);
    column->addWidget(m_setup, 1);
    column->addWidget(m_start);
    m_page = new QSplitter;
    m_page->setHandleWidth(8);
    m_page->addWidget(left);
    m_page->addWidget(createResults());
    m_page->setStretchFactor(1, 1);
    m_page->setCollapsible(1, false);
    const int formWidth = 23 * fontMetrics().height();
    m_page->setSizes({formWidth, width() - formWidth});
    layout()->addWidget(m_page);
    m_start->setFocus();
    connect(m_outside, &OutsidePanel::columnsWanted, this, [this] { askForColumns(m_tableSource.value()); });
    connect(m_outside, &OutsidePanel::closeWanted, this, [this] { showTable(nullptr, {}); });
    connect(m_setup, &SetupPanel::changed, this, [this] {
        m_holdsWork = true;
        followForm();
    });
}

QWidget* CompareWindow::createResults() {
    QToolButton* names = textButton(tr("Names…"), tr("Give the arms and panels names of your own."));
    m_needIdle << (m_names = names);
    m_results = new ResultsPanel(m_viewing, names);
    m_question = new QuestionBar;
    m_notice = new Banner;
    m_outdated = new Banner;
    m_outdated->setObjectName("outdated");
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_question, m_notice, m_outdated}) {
        column->addWidget(widget);
    }
    column->addWidget(m_results, 1);
    connect(names, &QToolButton::clicked, this, &CompareWindow::editNames);
    connect(m_results, &ResultsPanel::runChosen, this, &CompareWindow::openRun);
    auto* request = new Banner;
    request->setObjectName("request");
    column->insertWidget(1, request);
    connect(m_question, &QuestionBar::targetWanted, request, &Banner::tell);
    connect(m_question, &QuestionBar::asked, request, &QWidget::hide);
    connect(&m_keeper, &ExperimentKeeper::replaced, request, &QWidget::hide);
    connect(m_question, &QuestionBar::asked, this, [this](const Question& question) {
        m_keeper.ask(question);
        m_setup->setMetric(m_keeper.experiment().metric, m_keeper.experiment().hasStages() &&
                                                             (m_keeper.tally().made > 0 || m_keeper.job() != nullptr));
        followForm();
    });
    return right;
}

void CompareWindow::retranslate() {
    const Experiment form = m_setup->draft();
    const QByteArray columns = m_page->saveState();
    m_setup->disconnect(this);
    delete m_page;
    build(form);
    m_page->restoreState(columns);
    followStudy();
    followForm();
    m_keeper.analyse();
}

void CompareWindow::arriveFrom(const Preset& world) {
    const Preset last = std::exchange(m_lastWorld, world);
    if (last.model == world.model && last.parameters == world.parameters && last.seed == world.seed) {
        return;
    }
    if (!m_holdsWork && !m_keeper.table() && m_keeper.tally().made == 0 && m_keeper.job() == nullptr) {
        m_setup->setExperiment(studyOf(world));
        followForm();
        return;
    }
    m_notice->offer(tr("The main window now shows another world than the form."), tr("Take That World"), [this] {
        if (m_keeper.job() == nullptr) {
            if (m_keeper.showsTableAlone()) {
                showTable(nullptr, {});
            }
            m_setup->takeWorld(m_lastWorld);
        } else {
            showError(this, tr("The world was not taken."), tr("Another is running; cancel it first"));
        }
    });
}

void CompareWindow::followStudy() {
    const bool hasForm = !m_keeper.showsTableAlone();
    m_question->setQuestion(m_keeper.study(), m_keeper.question());
    m_outside->setTable(m_keeper.table().get(), m_tableSource.has_value());
    for (QWidget* part : std::initializer_list<QWidget*>{m_setup, m_start, m_names}) {
        part->setHidden(!hasForm);
    }
}

void CompareWindow::followForm() {
    if (m_keeper.showsTableAlone()) {
        followProgress();
        return;
    }
    try {
        const Experiment planned = m_setup->experiment();
        if (m_keeper.job() == nullptr && m_keeper.tally().made == 0) {
            m_keeper.show({planned, Results(planned.runCount())}, {});
        } else if (m_keeper.job() == nullptr) {
            markOutdated(planned);
        }
        m_start->setPlan(planned);
    } catch (const InputError& error) {
        m_start->setFault(error.message());
    }
    followProgress();
}

/// Results stay on show until another experiment is started.
void CompareWindow::markOutdated(const Experiment& planned) {
    const Experiment& shown = m_keeper.experiment();
    const std::vector<bool> kept = armsKept(shown, planned);
    m_results->setMatching(kept);
    const auto outdated = std::count(kept.begin(), kept.end(), false);
    if (outdated == 0) {
        m_outdated->hide();
        if (shown.preset.name != planned.preset.name) {
            m_keeper.retitle(planned.preset.name);
        }
        return;
    }
    const auto first = static_cast<std::size_t>(std::find(kept.begin(), kept.end(), false) - kept.begin());
    m_outdated->offer(
        outdated == std::ssize(kept)
            ? tr("These results no longer match the form. They stay saved when you start anew.")
            : tr("%Ln arm(s) below no longer match the form, starting with %1.", nullptr, static_cast<int>(outdated))
                  .arg(armName(shown, first)),
        tr("Restore the Form"), [this] {
            m_setup->setExperiment(m_keeper.experiment());
            followForm();
        });
}

void CompareWindow::followProgress() {
    const bool isBusy = m_keeper.job() != nullptr;
    m_start->refresh();
    m_setup->setLocked(isBusy);
    for (QWidget* button : std::as_const(m_needIdle)) {
        button->setEnabled(!isBusy);
    }
    m_exportAll->setEnabled(m_results->analysis() && m_results->analysis()->findings.hasRuns());
}

void CompareWindow::adopt(const Study& study, const QString& folder) {
    m_viewing = {};
    m_notice->hide();
    if (!study.experiment) {
        OutsideTable alone = *study.table;
        alone.standsFor.clear();
        showTable(std::make_shared<const OutsideTable>(std::move(alone)), {});
        return;
    }
    m_holdsWork = true;
    m_tableSource.reset();
    m_setup->setExperiment(*study.experiment);
    m_keeper.show(study, folder);
    followForm();
}

void CompareWindow::showTable(std::shared_ptr<const OutsideTable> table, std::optional<TableSource> source) {
    m_viewing = {};
    m_tableSource = std::move(source);
    m_keeper.setTable(std::move(table));
    followForm();
}

} // namespace lifebench::lab
