#include "ui/compare/setup/setup_panel.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "core/lab/experiment/size_limits.h"
#include "core/models/models.h"
#include "ui/compare/setup/arm_limit.h"
#include "ui/compare/setup/design_editor.h"
#include "ui/compare/setup/fairness_ticks.h"
#include "ui/compare/setup/fixed_settings.h"
#include "ui/compare/setup/ready_studies.h"
#include "ui/compare/setup/value_editors.h"
#include "ui/document/parameter_form.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace lifebench::lab {
SetupPanel::SetupPanel(PresetSource source, const Experiment& first)
    : m_source(std::move(source)), m_world(first.preset), m_name(new QLineEdit), m_model(new ChoiceBox),
      m_unusual(new QLabel), m_tabs(new QTabWidget), m_repeats(countBox("repeats", 1, maxRuns, 5)),
      m_seed(countBox("seed", 0, static_cast<double>(maxSeed), 1)), m_budget(countBox("budget", 1, 1e12, 100)),
      m_unit(new ChoiceBox), m_audit(new QCheckBox(tr("Audit each champion at h/8"))), m_fairness(new FairnessTicks) {
    m_name->setObjectName("name");
    m_model->setObjectName("world");
    m_unusual->setObjectName("unusual");
    m_tabs->setObjectName("form");
    describe(m_name, tr("Name"), tr("The title of the charts and the report."));
    describe(m_model, tr("World"),
             tr("What is run. Choosing a model takes its settings as they now stand in the main window."));
    describe(
        m_repeats, tr("Repeats"),
        tr("Runs of each arm. A large effect is found about one time in three with 10, and five times in six with 30."));
    describe(m_seed, tr("Seed"), tr("The seeds of all repeats follow from this one."));
    describe(m_budget, tr("Budget"), tr("How long each run lasts."));
    describe(
        m_unit, tr("Unit of the budget"),
        tr("Evaluations are the fair unit for selection methods, which score different numbers of individuals in a generation."));
    describe(
        m_audit, m_audit->text(),
        tr("Score each run's champion again at an eighth of the time step, to see how much of its result is real."));
    arrange();
    setExperiment(first);

    connect(m_model, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            takeWorld(m_source(*allModels()[static_cast<std::size_t>(index - 1)]));
        }
    });
    connect(&m_world, &Document::edited, this, &SetupPanel::followWorld);
    connect(m_name, &QLineEdit::textEdited, this, &SetupPanel::changed);
    connect(m_audit, &QCheckBox::clicked, this, &SetupPanel::changed);
    connect(m_fairness, &FairnessTicks::changed, this, &SetupPanel::changed);
    connect(m_unit, &QComboBox::activated, this, &SetupPanel::changed);
    for (const NumberBox* box : {m_repeats, m_seed, m_budget}) {
        connect(box, &NumberBox::committed, this, &SetupPanel::changed);
    }
}

SetupPanel::~SetupPanel() {
    delete m_tabs; // Its pages refer to the document.
}

void SetupPanel::arrange() {
    m_unusual->setTextFormat(Qt::PlainText);
    m_unusual->setWordWrap(true);
    for (QWidget* field : std::initializer_list<QWidget*>{m_model, m_repeats, m_seed, m_budget}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    const auto add = [grid](QWidget* field, int row, int column, int span) {
        grid->addWidget(new QLabel(field->accessibleName()), row, column);
        grid->addWidget(field, row, column + 1, 1, span);
    };
    add(m_name, 0, 0, 3);
    add(m_model, 1, 0, 3);
    grid->addWidget(m_unusual, 2, 1, 1, 3);
    grid->addWidget(m_tabs, 3, 0, 1, 4);
    add(m_repeats, 4, 0, 1);
    add(m_seed, 4, 2, 1);
    add(m_budget, 5, 0, 1);
    grid->addWidget(m_unit, 5, 2, 1, 2);
    grid->addWidget(m_fairness, 6, 0, 1, 4);
    grid->addWidget(m_audit, 7, 0, 1, 4);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
}

void SetupPanel::setExperiment(const Experiment& experiment) {
    const QSignalBlocker quiet(this);
    const int tab = std::max(0, m_tabs->currentIndex());
    delete std::exchange(m_fixed, nullptr);
    delete std::exchange(m_design, nullptr);
    delete std::exchange(m_tests, nullptr);
    m_world.replace(experiment.preset);
    m_design = new DesignEditor(m_world.preset(), experiment.factors, DesignEditor::Subject::Arms);
    m_tests = new DesignEditor(m_world.preset(), experiment.tests, DesignEditor::Subject::Tests);
    m_fixed = new ParameterForm(m_world, ParameterForm::Subject::Plan);
    m_tabs->addTab(m_design, tr("What differs"));
    m_tabs->addTab(m_fixed, tr("What is fixed"));
    m_tabs->setTabVisible(m_tabs->addTab(m_tests, tr("Tested on")),
                          Experiment{.preset = experiment.preset, .factors = {}, .metric = {}}.hasChampions());
    m_tabs->setCurrentIndex(m_tabs->isTabVisible(tab) ? tab : 0);
    connect(m_tests, &DesignEditor::changed, this, &SetupPanel::changed);
    connect(m_design, &DesignEditor::changed, this, [this] {
        refreshFixed();
        Q_EMIT changed();
    });

    const ModelInfo& model = m_world.model().info();
    m_names = namesIn(experiment);
    m_founders = experiment.founders;
    m_name->setModified(false);
    m_model->clear();
    m_model->addItem(model.label.text());
    for (const Model* each : allModels()) {
        m_model->addItem(tr("%1, as now in the main window").arg(each->info().label.text()));
    }
    m_repeats->setValue(experiment.mostRepeats());
    m_fairness->setExperiment(experiment);
    m_seed->setValue(static_cast<double>(experiment.preset.seed));
    m_audit->setChecked(experiment.audit);
    m_audit->setVisible(model.hasAudit);
    showBudget(experiment);
    refreshFixed();
}

void SetupPanel::showBudget(const Experiment& experiment) {
    m_metric = experiment.metric;
    m_steeringMetric = experiment.hasStages() ? experiment.steeringMetric : m_metric;
    m_unit->clear();
    m_unit->addItem(tr("steps"), false);
    if (experiment.preset.evolves() || experiment.countsEvaluations) {
        m_unit->addItem(tr("evaluations"), true);
    }
    m_unit->setCurrentIndex(m_unit->findData(experiment.countsEvaluations));
    m_budget->setValue(static_cast<double>(std::max<std::int64_t>(experiment.budget, 1)));
}

void SetupPanel::setMetric(const QString& metric, bool keepsSteering) {
    m_metric = metric;
    m_steeringMetric = keepsSteering ? m_steeringMetric : metric;
}

void SetupPanel::takeWorld(const Preset& world) {
    Experiment next = studyOf(world);
    if (world.model == m_world.preset().model && world.evolves() == m_world.preset().evolves()) {
        const Preset taken = next.preset;
        next = draft();
        next.preset = taken;
        next.founders = {};
    }
    setExperiment(next);
    Q_EMIT changed();
}

void SetupPanel::followWorld(const Preset& before) {
    // What suits a flock that only flies would end an evolving one after two generations.
    if (before.evolves() != m_world.preset().evolves()) {
        showBudget(studyOf(m_world.preset()));
    }
    refreshFixed();
    Q_EMIT changed();
}

void SetupPanel::refreshFixed() {
    const Experiment planned = draft();
    if (!m_name->isModified()) {
        m_name->setText(shownText(planned.preset.name));
        m_name->setCursorPosition(0);
    }
    const FixedSettings fixed(planned);
    m_fixed->setVaried(fixed.variedKeys, fixed.variants);
    m_fairness->follow(planned.preset, fixed.variants);
    const QString start = m_founders.isEmpty() ? QString() : tr("Every run starts from the same given genomes.");
    m_unusual->setText((start + u' ' + fixed.unusual).trimmed());
    m_unusual->setVisible(!m_unusual->text().isEmpty());
}

void SetupPanel::setLocked(bool locked) {
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_name, m_model, m_design->widget(), m_fixed->widget(), m_tests->widget(),
                                         m_repeats, m_seed, m_budget, m_unit, m_audit, m_fairness}) {
        field->setEnabled(!locked);
    }
}

Experiment SetupPanel::draft() const {
    Experiment experiment{.preset = m_world.preset(),
                          .factors = m_design->soundFactors(),
                          .repeats = static_cast<int>(m_repeats->value()),
                          .countsEvaluations = m_unit->currentData().toBool(),
                          .budget = static_cast<std::int64_t>(m_budget->value()),
                          .metric = m_metric,
                          .audit = m_audit->isChecked(),
                          .founders = m_founders,
                          .tests = m_tests->soundFactors(),
                          .steeringMetric = m_steeringMetric};
    m_fairness->applyTo(experiment);
    experiment.preset.seed = static_cast<Seed>(m_seed->value());
    experiment = relabelled(experiment);
    if (m_name->isModified()) {
        experiment.preset.name = m_name->text();
    }
    return withNames(experiment, m_names);
}

Experiment SetupPanel::experiment() const {
    Experiment experiment = draft();
    experiment.factors = m_design->factors();
    experiment.tests = m_tests->factors();
    requireArmsForTheForm(combinationsOf(experiment.factors));
    // Which metrics there are is known only once the arms have passed, and the first is one that every run has.
    experiment.metric = experiment.steeringMetric = experiment.preset.metrics().front().key;
    experiment.check();
    const std::vector<MetricSpec> metrics = experiment.metrics();
    const auto ifKnown = [&](const QString& key) {
        return std::ranges::count(metrics, key, &MetricSpec::key) > 0 ? key : QString();
    };
    experiment.metric = ifKnown(m_metric);
    experiment.steeringMetric = ifKnown(m_steeringMetric);
    experiment.fillInMetrics();
    if (experiment.hasStages()) {
        experiment.check();
    }
    return withNames(experiment, m_names);
}

} // namespace lifebench::lab
