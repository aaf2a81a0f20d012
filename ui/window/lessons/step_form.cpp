#include "ui/window/lessons/step_form.h"

#include "core/formats/own/built_ins.h"
#include "core/run/lesson_run.h"
#include "ui/document/document.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"
#include "ui/window/twins/twin_dialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace lifebench {
namespace {

QString editAsLines(const QJsonObject& set, const ModelInfo& model) {
    QStringList lines;
    for (auto entry = set.begin(); entry != set.end(); ++entry) {
        for (const Change& change : changesFromJson(tableWith(entry.key(), model), {{entry.key(), entry.value()}})) {
            lines << change.address() + u'=' + valueToText(change.value);
        }
    }
    return lines.join(u'\n');
}

/// A key that the list lacks is added as it is, so that the fault can be seen and nothing is lost.
void chooseKey(QComboBox& box, const QString& key) {
    if (box.findData(key) < 0) {
        box.addItem(key, key);
    }
    box.setCurrentIndex(box.findData(key));
}

QLayout* besideEachOther(const QList<QWidget*>& widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, qobject_cast<QToolButton*>(widget) != nullptr ? 0 : 1, Qt::AlignTop);
    }
    return row;
}

} // namespace

StepForm::StepForm(const Document& world)
    : m_world(world), m_before(world.preset()), m_caption(new QPlainTextEdit),
      m_restarts(new QCheckBox(tr("Restart the run first"))), m_set(new QPlainTextEdit), m_press(new ChoiceBox),
      m_twin(new QLineEdit),
      m_run(new NumberBox(
          {.key = "run", .label = {}, .help = {}, .type = ValueType::Integer, .maximum = longestLessonRun})),
      m_chart(new ChoiceBox), m_expect(new QLineEdit) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto add = [form](const char* name, const QString& label, const QString& help,
                            const QList<QWidget*>& widgets) {
        widgets.front()->setObjectName(name);
        for (QWidget* widget : widgets) {
            if (widget->accessibleName().isEmpty()) {
                describe(widget, label, help);
            }
        }
        form->addRow(label, besideEachOther(widgets));
    };
    QToolButton* take = textButton(tr("Take My Changes"),
                                   tr("Write down how the world's settings now differ from those before this step."));
    QToolButton* twin = textButton(tr("Choose…"), tr("Choose in what the twin differs."));
    QToolButton* names = textButton(tr("Metric"), tr("Put the name of a metric into the formula."));
    names->setMenu(new QMenu(names));
    names->setPopupMode(QToolButton::InstantPopup);
    QList<QWidget*> sliders;
    while (m_sliders.size() < mostLessonSliders) {
        m_sliders << new ChoiceBox;
        m_sliders.back()->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        sliders << m_sliders.back();
    }
    describe(m_restarts, m_restarts->text(), tr("Begin again at step 0, with the settings that this step leads to."));
    add("stepCaption", tr("Caption"), tr("What to try, and what will be seen."), {m_caption});
    add("stepSet", tr("Edit"), tr("The settings that Do It changes: one KEY=VALUE on each line."), {m_set, take});
    add("stepRestart", {}, {}, {m_restarts});
    add("stepPress", tr("Button"), tr("One of the model's buttons, which Do It presses."), {m_press});
    add("stepTwin", tr("Twin"), tr("In what a new twin differs: nudge or KEY=VALUE. With none, the last twin ends."),
        {m_twin, twin});
    add("stepRun", tr("Steps to run"), tr("How far Do It runs the world before it pauses."), {m_run});
    add("stepSlider", tr("Sliders"), tr("A setting to show beside the caption."), sliders);
    add("stepChart", tr("Chart"), tr("The chart to show during this step."), {m_chart});
    add("stepExpect", tr("Expectation"),
        tr("A condition on the metrics that holds after this step. Put avg_ before a metric for its recent mean, "
           "twin_ for the twin's, and was_ for its value before this step."),
        {m_expect, names});
    m_set->setMaximumHeight(4 * fontMetrics().height());
    m_expect->setPlaceholderText(m_before.metrics().back().key + " > was_" + m_before.metrics().back().key);

    for (QPlainTextEdit* text : {m_caption, m_set}) {
        text->setTabChangesFocus(true);
        connect(text, &QPlainTextEdit::textChanged, this, &StepForm::edited);
    }
    for (const QLineEdit* line : {m_twin, m_expect}) {
        connect(line, &QLineEdit::textChanged, this, &StepForm::edited);
    }
    for (const QComboBox* box : m_sliders + QList{m_press, m_chart}) {
        connect(box, &QComboBox::currentIndexChanged, this, &StepForm::edited);
    }
    connect(m_restarts, &QCheckBox::toggled, this, &StepForm::edited);
    connect(m_run, &NumberBox::committed, this, [this](double steps) {
        m_run->setValue(steps);
        Q_EMIT edited();
    });
    connect(m_run, &NumberBox::rejected, this, [this](const QString& message) { pointOut(m_run, message); });
    connect(take, &QToolButton::clicked, this, &StepForm::takeChanges);
    connect(twin, &QToolButton::clicked, this, &StepForm::chooseTwin);
    connect(names->menu(), &QMenu::aboutToShow, this, [this, names] { offerNames(*names->menu()); });
}

/// Those after its edit, or before it while that is unfinished.
Preset StepForm::settings() const {
    try {
        return StepPlan({.caption = {}, .set = step().set}, m_before).settings;
    } catch (const InputError&) {
        return m_before;
    }
}

void StepForm::offerChoices(const Preset& settings) {
    for (QComboBox* box : m_sliders + QList{m_press, m_chart}) {
        box->clear();
        box->addItem(tr("(nothing)"), QString(""));
    }
    for (const ModelButton& button : settings.model->buttons(settings.parameters)) {
        m_press->addItem(button.label, button.event.action);
    }
    for (const ParameterSpec& spec : settings.model->info().parameters) {
        for (QComboBox* box : suitsSlider(spec) ? m_sliders : QList<QComboBox*>()) {
            box->addItem(spec.label.text(), spec.key);
        }
    }
    for (const MetricSpec& metric : settings.metrics()) {
        m_chart->addItem(metric.label.text(), metric.key);
    }
    m_chart->addItem(tr("Divergence"), Twin::divergenceMetric.toString());
}

void StepForm::offerNames(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& label, const QString& key) {
        menu.addAction(label + u'\t' + key, this, [this, key] {
            m_expect->insert(key);
            m_expect->setFocus();
        });
    };
    for (const MetricSpec& metric : settings().metrics()) {
        add(metric.label.text(), metric.key);
    }
    add(tr("Divergence"), Twin::divergenceMetric.toString());
}

void StepForm::setStep(const LessonStep& step, const Preset& before) {
    const QSignalBlocker quiet(this);
    m_before = before;
    m_storedCaption = step.caption;
    m_caption->setPlainText(shownText(step.caption));
    m_restarts->setChecked(step.restarts);
    m_set->setPlainText(editAsLines(step.set, before.model->info()));
    offerChoices(settings());
    chooseKey(*m_press, step.press);
    m_twin->setText(step.twin);
    m_run->setValue(static_cast<double>(step.run));
    for (qsizetype place = 0; QComboBox * box : std::as_const(m_sliders)) {
        chooseKey(*box, step.sliders.value(place++));
    }
    chooseKey(*m_chart, step.chart);
    m_expect->setText(step.expect);
}

LessonStep StepForm::step() const {
    Changes changes;
    for (const QString& line : m_set->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            changes.push_back(
                changeFromText(tableWith(line.section(u'=', 0, 0).trimmed(), m_before.model->info()), line.trimmed()));
        }
    }
    QStringList sliders;
    for (const QComboBox* box : m_sliders) {
        sliders << box->currentData().toString();
    }
    sliders.removeAll(QString());
    const QString caption = m_caption->toPlainText();
    return {.caption = caption == shownText(m_storedCaption) ? m_storedCaption : caption,
            .restarts = m_restarts->isChecked(),
            .set = changesToJson(changes),
            .press = m_press->currentData().toString(),
            .twin = m_twin->text().trimmed(),
            .run = static_cast<Step>(m_run->value()),
            .sliders = sliders,
            .chart = m_chart->currentData().toString(),
            .expect = m_expect->text().trimmed()};
}

void StepForm::takeChanges() {
    const ModelInfo& model = m_before.model->info();
    m_set->setPlainText(
        editAsLines(changesToJson(changesBetween(model.parameters, m_before.parameters, m_world.parameters())), model));
}

void StepForm::chooseTwin() {
    auto* dialog = new TwinDialog(settings(), this);
    connect(dialog, &TwinDialog::chosen, this, [this](const Difference& chosen) { m_twin->setText(chosen.text()); });
    dialog->open();
}

} // namespace lifebench
