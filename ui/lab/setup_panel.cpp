#include "ui/lab/setup_panel.h"

#include "core/formats/open.h"
#include "core/models/models.h"
#include "ui/lab/analysis.h"
#include "ui/lab/arms_editor.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QFile>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace lifebench::lab {
namespace {

NumberBox* countBox(double most, double increment) {
    auto* box = new NumberBox({.key = {},
                               .label = {},
                               .help = {},
                               .type = ValueType::Integer,
                               .minimum = 1,
                               .maximum = most,
                               .increment = increment});
    QObject::connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

QString experimentResource(const QString& modelId) {
    return ":/experiments/" + modelId + ".json";
}

Experiment storedExperiment(const QString& modelId) {
    return openPreset(experimentResource(modelId)).experiment.value();
}

/// Whether a FactorEditor can show it: whole tables, and a choice that comes twice, need the list of arms.
bool suitsFactorEditor(const Factor& factor) {
    return !factor.key.isEmpty() && std::all_of(factor.levels.begin(), factor.levels.end(), [](const Level& level) {
        const Value& value = level.changes.front().value;
        const bool isOption = std::holds_alternative<QString>(value) || std::holds_alternative<bool>(value);
        return (std::holds_alternative<double>(value) &&
                (!level.changes.front().isCell() || level.changes.front().column >= 0)) ||
               (isOption && level.label == valueToText(value));
    });
}

} // namespace

Experiment firstExperiment() {
    return storedExperiment("creatures");
}

SetupPanel::SetupPanel(PresetSource source)
    : m_source(std::move(source)), m_name(new QLineEdit), m_world(new ChoiceBox), m_cardColumn(new QVBoxLayout),
      m_addArms(textButton(tr("List the Arms Freely"),
                           tr("Turn what is compared into a list of arms, each with any settings of its own."))),
      m_metric(new ChoiceBox), m_repeats(countBox(maxRuns, 5)), m_budget(countBox(1e12, 100)), m_unit(new ChoiceBox),
      m_audit(new QCheckBox(tr("Audit each champion at h/8"))) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(23 * fontMetrics().height());
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>(m_world, "world"),
                                       {m_repeats, "repeats"},
                                       {m_budget, "budget"},
                                       {m_name, "name"}}) {
        widget->setObjectName(name);
    }
    describe(m_name, tr("Name"), tr("The title of the charts and the report."));
    describe(m_world, tr("World"),
             tr("What is run. Choosing a model takes its settings as they now stand in the main window."));
    describe(m_metric, tr("Metric"), tr("The metric whose final value is tested."));
    describe(
        m_repeats, tr("Repeats"),
        tr("Runs of each arm. A large effect is found about one time in three with 10, and five times in six with 30."));
    describe(m_budget, tr("Budget"), tr("How long each run lasts."));
    describe(
        m_unit, tr("Unit of the budget"),
        tr("Evaluations are the fair unit for selection methods, which score different numbers of individuals in a generation."));
    describe(
        m_audit, m_audit->text(),
        tr("Score each run's champion again at an eighth of the time step, to see how much of its result is real."));
    QToolButton* addFactor = textButton(
        tr("+ Parameter"),
        tr("Vary one more parameter. Every combination becomes an arm, and the first one is what is compared."));
    auto* adders = new QHBoxLayout;
    adders->addWidget(addFactor);
    adders->addWidget(m_addArms);
    adders->addStretch();
    auto* budgetRow = new QHBoxLayout;
    budgetRow->addWidget(m_budget, 1);
    budgetRow->addWidget(m_unit);
    m_world->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 6, 0);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("World"), m_world);
    form->addRow(new QLabel("<b>" + tr("What differs") + "</b>"));
    form->addRow(m_cardColumn);
    form->addRow(adders);
    form->addRow(new QLabel("<b>" + tr("How it is measured") + "</b>"));
    form->addRow(tr("Metric"), m_metric);
    form->addRow(tr("Repeats"), m_repeats);
    form->addRow(tr("Budget"), budgetRow);
    form->addRow(m_audit);
    setWidget(page);

    connect(addFactor, &QToolButton::clicked, this, [this] { addCard(new FactorEditor(m_preset, {}), false); });
    connect(m_addArms, &QToolButton::clicked, this, &SetupPanel::listArms);
    connect(m_world, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            takeWorld(*allModels()[static_cast<std::size_t>(index - 1)]);
        }
    });
    connect(m_name, &QLineEdit::textEdited, this, &SetupPanel::changed);
    connect(m_audit, &QCheckBox::clicked, this, &SetupPanel::changed);
    for (const QComboBox* box : {m_metric, m_unit}) {
        connect(box, &QComboBox::activated, this, &SetupPanel::changed);
    }
    for (const NumberBox* box : {m_repeats, m_budget}) {
        connect(box, &NumberBox::committed, this, &SetupPanel::changed);
    }
}

void SetupPanel::setExperiment(const Experiment& experiment) {
    const QSignalBlocker quiet(this);
    m_preset = experiment.preset;
    const ModelInfo& model = m_preset.model->info();
    m_name->setText(m_preset.name);
    m_name->setCursorPosition(0);
    m_world->clear();
    m_world->addItem(model.label.text());
    for (const Model* each : allModels()) {
        m_world->addItem(tr("%1, as now in the main window").arg(each->info().label.text()));
    }
    qDeleteAll(std::exchange(m_cards, {}));
    for (const Factor& factor : experiment.factors) {
        addCard(suitsFactorEditor(factor) ? static_cast<FactorCard*>(new FactorEditor(m_preset, factor))
                                          : new ArmsEditor(m_preset, factor),
                false);
    }
    m_metric->clear();
    m_unit->clear();
    m_unit->addItem(tr("steps"), false);
    for (const MetricSpec& metric : m_preset.metrics()) {
        m_metric->addItem(metricTitle(metric), metric.key);
    }
    if (m_preset.evolves()) {
        m_unit->addItem(tr("evaluations"), true);
    }
    m_metric->setCurrentIndex(
        m_metric->findData(m_metric->findData(experiment.metric) < 0 ? m_preset.mainMetric() : experiment.metric));
    m_unit->setCurrentIndex(std::max(0, m_unit->findData(experiment.countsEvaluations)));
    m_repeats->setValue(experiment.repeats);
    m_budget->setValue(static_cast<double>(std::max<std::int64_t>(experiment.budget, 1)));
    m_audit->setChecked(experiment.audit);
    m_audit->setVisible(!model.auditedMetric.isEmpty());
    refreshButtons();
}

/// The same model keeps what was set up; another starts from a small experiment of its own.
void SetupPanel::takeWorld(const Model& model) {
    const QString& id = model.info().id;
    Experiment next = QFile::exists(experimentResource(id))
                          ? storedExperiment(id)
                          : Experiment{.preset = {}, .factors = {}, .budget = 500, .metric = {}};
    if (&model == m_preset.model) {
        try {
            next = experiment();
        } catch (const InputError&) {
            next.factors.clear();
        }
    }
    next.preset = m_source(model);
    setExperiment(next);
    Q_EMIT changed();
}

/// What is being compared becomes the list, to be edited from there.
void SetupPanel::listArms() {
    Factor arms;
    if (!m_cards.isEmpty()) {
        attempt(this, tr("Its values were not taken over."), [&] { arms = m_cards.front()->factor(); });
        delete m_cards.takeFirst();
    }
    for (Level& arm : arms.levels) {
        arm.label.clear();
    }
    addCard(new ArmsEditor(m_preset, arms), true);
}

void SetupPanel::addCard(FactorCard* card, bool first) {
    m_cards.insert(first ? 0 : m_cards.size(), card);
    m_cardColumn->insertWidget(first ? 0 : -1, card);
    connect(card, &FactorCard::changed, this, &SetupPanel::changed);
    connect(card, &FactorCard::removalWanted, this, [this, card] {
        m_cards.removeOne(card);
        card->hide();
        card->deleteLater();
        refreshButtons();
    });
    refreshButtons();
}

void SetupPanel::refreshButtons() {
    m_addArms->setEnabled(std::none_of(m_cards.begin(), m_cards.end(), [](const FactorCard* card) {
        return qobject_cast<const ArmsEditor*>(card) != nullptr;
    }));
    Q_EMIT changed();
}

Experiment SetupPanel::experiment() const {
    Experiment experiment{.preset = m_preset,
                          .factors = {},
                          .repeats = static_cast<int>(m_repeats->value()),
                          .countsEvaluations = m_unit->currentData().toBool(),
                          .budget = static_cast<std::int64_t>(m_budget->value()),
                          .metric = m_metric->currentData().toString(),
                          .audit = m_audit->isChecked()};
    experiment.preset.name = m_name->text();
    for (const FactorCard* card : m_cards) {
        experiment.factors.push_back(card->factor());
    }
    // A file holds one list of arms, and holds it first.
    const auto isList = [](const Factor& factor) { return factor.key.isEmpty() && !factor.levels.empty(); };
    std::stable_partition(experiment.factors.begin(), experiment.factors.end(), isList);
    if (std::count_if(experiment.factors.begin(), experiment.factors.end(), isList) > 1) {
        throw InputError(tr("there can be only one list of arms"));
    }
    experiment.check();
    return experiment;
}

} // namespace lifebench::lab
