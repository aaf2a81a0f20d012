#include "ui/charts/axis_fields.h"

#include "core/support/error.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace lifebench {

AxisFields::AxisFields(const QString& name, std::optional<Range> range, Scale scale)
    : m_ends{new QLineEdit, new QLineEdit}, m_logarithmic(new QCheckBox(tr("Logarithmic"))) {
    const QString help = tr("Leave it empty to fit the data.");
    describe(m_ends[0], tr("%1 start").arg(name), help);
    describe(m_ends[1], tr("%1 end").arg(name), help);
    describe(m_logarithmic, tr("%1 logarithmic").arg(name), tr("Give each factor of ten the same length."));
    m_logarithmic->setChecked(scale == Scale::Log);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int column = 0; QLineEdit * field : m_ends) {
        field->setPlaceholderText(column == 0 ? tr("from") : tr("to"));
        field->setMaximumWidth(6 * fontMetrics().height());
        field->setText(range ? displayNumber(column == 0 ? range->low : range->high, locale()) : QString());
        field->setCursorPosition(0);
        grid->addWidget(field, 0, column++);
        connect(field, &QLineEdit::textChanged, this, [this] {
            m_rangeWasEdited = true;
            Q_EMIT changed();
        });
    }
    grid->addWidget(m_logarithmic, 1, 0, 1, 2);
    connect(m_logarithmic, &QCheckBox::toggled, this, [this] {
        m_scaleWasEdited = true;
        Q_EMIT changed();
    });
}

Scale AxisFields::scaleFor(Scale own) const {
    if (!isEnabled() || !m_scaleWasEdited) {
        return own;
    }
    const Scale linear = own == Scale::Log ? Scale::Linear : own;
    return m_logarithmic->isChecked() ? Scale::Log : linear;
}

std::optional<Range> AxisFields::rangeFor(std::optional<Range> own, const charts::Extent& values) const {
    if (!isEnabled() || !m_rangeWasEdited) {
        return own;
    }
    if (m_ends[0]->text().isEmpty() && m_ends[1]->text().isEmpty()) {
        return std::nullopt;
    }
    const auto end = [](const QLineEdit* field, double fallback) {
        const ParameterSpec anyNumber{.key = {}, .label = {}, .help = {}, .minimum = -1e15, .maximum = 1e15};
        return field->text().isEmpty() ? fallback : typedNumber(field->text(), anyNumber, field->accessibleName());
    };
    const Range range{end(m_ends[0], values.range().low), end(m_ends[1], values.range().high)};
    if (range.span() <= std::abs(range.high) * 1e-9) {
        throw InputError(tr("An axis must end above where it starts"));
    }
    if (values.scale == Scale::Log && range.high <= 0) {
        throw InputError(tr("A logarithmic axis must end above zero"));
    }
    return range;
}

} // namespace lifebench
