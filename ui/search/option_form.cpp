#include "ui/search/option_form.h"

#include "core/lab/search/options.h"
#include "core/support/error.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace lifebench::search {

OptionForm::OptionForm(const ParameterTable& table)
    : m_table(table), m_options(table.defaults()), m_problem(problemLabel(m_leading)) {
    setAccessibleName(tr("Options"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget;
    auto* rest = new QFormLayout(page);
    auto* leading = new QFormLayout(m_leading);
    for (QFormLayout* form : {rest, leading}) {
        form->setContentsMargins({});
        form->setVerticalSpacing(3);
    }
    QString group;
    for (const ParameterSpec& spec : table) {
        if (spec.group.text().isEmpty()) {
            continue;
        }
        if (!spec.leads && std::exchange(group, spec.group.text()) != spec.group.text()) {
            rest->addRow(headingLabel(group));
        }
        QWidget* editor = createEditor(spec);
        editor->setObjectName(spec.key);
        (spec.leads ? leading : rest)->addRow(labelWithUnit(spec.label, spec.unit), editor);
    }
    leading->addRow(m_problem);
    setWidget(page);
}

QWidget* OptionForm::createEditor(const ParameterSpec& spec) {
    if (spec.type == ValueType::Choice) {
        auto* choices = new ChoiceBox;
        choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Choice& choice : spec.choices) {
            choices->addItem(choice.label.text(), choice.key);
        }
        choices->setCurrentIndex(choices->findData(m_options.choice(spec.key)));
        describe(choices, spec.label.text(), spec.help.text());
        connect(choices, &QComboBox::currentIndexChanged, this,
                [this, &spec, choices] { m_options.set(spec.key, choices->currentData().toString()); });
        return choices;
    }
    if (spec.type == ValueType::Boolean) {
        auto* tick = new QCheckBox;
        tick->setChecked(m_options.flag(spec.key));
        describe(tick, spec.label.text(), spec.help.text());
        connect(tick, &QCheckBox::toggled, this, [this, &spec](bool ticked) { m_options.set(spec.key, ticked); });
        return tick;
    }
    auto* box = new NumberBox(spec);
    box->setValue(m_options.real(spec.key));
    describe(box, spec.label.text(), spec.help.text() + u'\n' + asSentence(spec.expectation()));
    connect(box, &NumberBox::rejected, this, &OptionForm::complain);
    connect(box, &NumberBox::committed, this, [this, &spec, box](double value) {
        Parameters wanted = m_options;
        wanted.set(spec.key, value);
        try {
            checkOptions(m_table, wanted);
        } catch (const InputError& error) {
            box->setValue(m_options.real(spec.key));
            complain(error.message());
            return;
        }
        m_problem->hide();
        m_options = wanted;
        if (spec.effect == Effect::Live) {
            Q_EMIT liveOptionChanged();
        }
    });
    return box;
}

void OptionForm::complain(const QString& message) {
    m_problem->setText(asSentence(message));
    m_problem->show();
}

} // namespace lifebench::search
