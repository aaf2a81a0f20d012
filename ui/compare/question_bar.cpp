#include "ui/compare/question_bar.h"

#include "core/lab/experiment/arm_names.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace lifebench::lab {

QuestionBar::QuestionBar()
    : m_metric(new ChoiceBox), m_outcome(new ChoiceBox), m_target(new QLineEdit), m_control(new ChoiceBox) {
    m_outcome->addItems({tr("Final value"), tr("Time to target")});
    m_metric->setMaxVisibleItems(30);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [&](QWidget* field, const char* key, int stretch, const QString& name, const QString& help) {
        field->setObjectName(key);
        field->setSizePolicy(stretch > 0 ? QSizePolicy::Ignored : QSizePolicy::Fixed, QSizePolicy::Fixed);
        describe(field, name, help);
        row->addSpacing(row->count() > 0 ? 6 : 0);
        row->addWidget(new QLabel(name));
        row->addWidget(field, stretch);
    };
    add(m_metric, "metric", 5, tr("Metric"), tr("What the arms are judged by. Changing it needs no new runs."));
    add(m_outcome, "outcome", 0, tr("Compare"),
        tr("Whether the arms are ranked by where they end, or by how soon they reach the target."));
    add(m_target, "target", 2, tr("Target"),
        tr("A value of the metric that counts as a success. It adds the success rate and the expected running time."));
    add(m_control, "control", 4, tr("Control"),
        tr("Test the other arms only against this one, which needs fewer repeats than testing all pairs."));

    connect(m_metric, &QComboBox::activated, this, [this] {
        if (const QString key = m_metric->currentData().toString(); key != m_question.metric) {
            m_question = {.metric = key, .control = m_question.control}; // A target is in the old metric's unit.
            submit();
        }
    });
    connect(m_outcome, &QComboBox::activated, this, [this](int index) {
        if (index == 1 && !m_question.target && !m_hasOptimum) {
            askForTarget();
        } else {
            m_question.timeToTarget = index == 1;
            submit();
        }
    });
    connect(m_target, &QLineEdit::editingFinished, this, &QuestionBar::takeTarget);
    connect(m_control, &QComboBox::activated, this, [this](int index) {
        m_question.control = index > 0 ? std::optional(static_cast<std::size_t>(index - 1)) : std::nullopt;
        submit();
    });
}

void QuestionBar::setQuestion(const Study& study, const Question& question) {
    m_question = question;
    m_hasOptimum = study.hasOptimum();
    m_awaitsTarget = false;
    m_metric->clear();
    for (const MetricSpec& metric : study.metrics()) {
        m_metric->addItem(metricTitle(metric), metric.key);
        m_metric->setItemData(m_metric->count() - 1, plainToolTip(metric.help.text()), Qt::ToolTipRole);
    }
    const bool hasCurves = study.experiment || !study.table->curves.empty();
    m_outcome->setEnabled(hasCurves);
    m_target->setEnabled(hasCurves);
    m_target->setModified(false);
    showQuestion();
}

void QuestionBar::follow(const Findings& findings, const Question& question) {
    m_question = question;
    m_hasOptimum = findings.study.hasOptimum();
    m_suggestedTarget = findings.suggestedTarget();
    QStringList groups{tr("None: all pairs")};
    if (findings.layout.groups.size() > 1) {
        std::ranges::transform(findings.layout.groups, std::back_inserter(groups), &Name::words);
    }
    if (std::exchange(m_groups, groups) != groups) {
        m_control->clear();
        m_control->addItems(groups);
    }
    showQuestion();
}

void QuestionBar::askForTarget() {
    m_awaitsTarget = true;
    showQuestion(); // It goes on saying what is compared now.
    m_target->setFocus();
    Q_EMIT targetWanted(
        tr("No optimum is known, so type the value that counts as a success. About half of the runs reach %1.")
            .arg(displayNumber(m_suggestedTarget, locale())));
}

void QuestionBar::takeTarget() {
    if (!m_target->isModified()) {
        return;
    }
    m_target->setModified(false);
    try {
        const ParameterSpec anyNumber{.key = {}, .label = {}, .help = {}, .minimum = -1e300, .maximum = 1e300};
        const QString text = m_target->text().trimmed();
        m_question.target = text.isEmpty() ? std::nullopt : std::optional(typedNumber(text, anyNumber, tr("Target")));
        m_question.timeToTarget = (m_question.timeToTarget || m_awaitsTarget) && (m_question.target || m_hasOptimum);
        submit();
    } catch (const InputError&) {
        pointOut(m_target, tr("The target must be a number, or empty."));
        showQuestion();
    }
}

void QuestionBar::showQuestion() {
    m_metric->setCurrentIndex(m_metric->findData(m_question.metric));
    m_outcome->setCurrentIndex(m_question.timeToTarget ? 1 : 0);
    m_target->setPlaceholderText(m_hasOptimum ? tr("optimum") : tr("none"));
    if (!m_target->isModified()) { // Results may come in while a target is being typed.
        m_target->setText(m_question.target ? displayNumber(*m_question.target, locale()) : QString());
    }
    m_control->setCurrentIndex(m_question.control ? static_cast<int>(*m_question.control) + 1 : 0);
}

void QuestionBar::submit() {
    m_awaitsTarget = false;
    showQuestion();
    Q_EMIT asked(m_question);
}

} // namespace lifebench::lab
