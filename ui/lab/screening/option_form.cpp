#include "ui/lab/screening/option_form.h"

#include "core/lab/screening/options.h"
#include "core/support/error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QFormLayout>
#include <QLabel>

namespace lifebench::screening {

OptionForm::OptionForm() : m_options(optionTable().defaults()), m_problem(problemLabel(this)) {
    constexpr double particlesOfAQuickSearch = 800;
    m_options.set("max_particles", particlesOfAQuickSearch);
    setAccessibleName(tr("Options"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    const auto complain = [this](const QString& message) {
        m_problem->setText(asSentence(message));
        m_problem->show();
    };
    QString group;
    for (const ParameterSpec& spec : optionTable()) {
        if (std::exchange(group, spec.group.text()) != spec.group.text()) {
            form->addRow(headingLabel(group));
        }
        auto* box = new NumberBox(spec);
        box->setObjectName(spec.key);
        box->setValue(m_options.real(spec.key));
        describe(box, spec.label.text(), spec.help.text() + u'\n' + asSentence(spec.expectation()));
        form->addRow(labelWithUnit(spec.label, spec.unit), box);
        connect(box, &NumberBox::rejected, this, complain);
        connect(box, &NumberBox::committed, this, [this, &spec, box, complain](double value) {
            Parameters wanted = m_options;
            wanted.set(spec.key, value);
            try {
                checkOptions(wanted);
            } catch (const InputError& error) {
                box->setValue(m_options.real(spec.key));
                complain(error.message());
                return;
            }
            m_problem->hide();
            m_options = wanted;
            if (spec.effect == Effect::Live) {
                Q_EMIT rankingChanged();
            }
        });
    }
    form->addRow(m_problem);
    setWidget(page);
}

} // namespace lifebench::screening
