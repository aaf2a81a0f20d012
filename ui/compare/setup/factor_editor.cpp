#include "ui/compare/setup/factor_editor.h"

#include "core/lab/experiment/size_limits.h"
#include "ui/compare/setup/arm_limit.h"
#include "ui/compare/setup/value_editors.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::lab {
namespace {

enum NumberForm : std::uint8_t { Listed, Ranged };

/// A number some clicks away from this one. A text has no neighbour, and is copied to be edited.
Value neighbourOf(const Value& value, double increments, const ParameterSpec& spec) {
    return std::holds_alternative<double>(value) ? nudged(std::get<double>(value), increments, spec) : value;
}

} // namespace

FactorEditor::FactorEditor(const Preset& preset, const Factor& initial)
    : m_address(new AddressPicker(preset)), m_form(new ChoiceBox) {
    m_form->setObjectName("form");
    m_form->addItems({tr("These values"), tr("A range")});
    describe(m_form, tr("Form of the values"), tr("List the values one by one, or give a range."));
    QToolButton* remove = removeButton(tr("Stop varying this parameter."));
    auto* top = new QHBoxLayout;
    top->addWidget(m_address, 1);
    top->addWidget(remove);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(m_form);

    std::vector<Value> given;
    for (const Level& level : initial.levels) {
        m_address->setAddress(level.changes.front());
        given.push_back(level.changes.front().value);
    }
    rebuild(given);
    connect(remove, &QToolButton::clicked, this, &FactorCard::removalWanted);
    connect(m_address, &AddressPicker::changed, this, [this] { rebuild({}); });
    connect(m_form, &QComboBox::activated, this, [this] { rebuild({}); });
}

/// With no values given, it starts from the preset's own and a neighbour.
void FactorEditor::rebuild(std::vector<Value> values) {
    const ParameterSpec& spec = m_address->spec();
    const auto options = optionsOf(spec, values);
    if (m_page != nullptr) {
        m_page->hide();
        m_page->deleteLater(); // One of its buttons may have asked for this.
    }
    m_page = new QWidget;
    m_numbers.clear();
    const bool isNumber = options.empty() && spec.type != ValueType::Text;
    m_form->setVisible(isNumber);
    m_form->setCurrentIndex(isNumber ? m_form->currentIndex() : Listed);
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins({});
    column->setSpacing(2);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    column->addLayout(grid);
    m_ticked = options.empty() ? std::vector<Value>() : values;
    for (std::size_t index = 0; values.empty() && index < std::min<std::size_t>(options.size(), 2); ++index) {
        m_ticked.push_back(options[index].second);
    }
    for (int index = 0; const auto& [label, option] : options) {
        auto* tick = new QCheckBox(label);
        describe(tick, label, tr("Include this value."));
        tick->setChecked(std::find(m_ticked.begin(), m_ticked.end(), option) != m_ticked.end());
        connect(tick, &QCheckBox::toggled, this, [this, value = option](bool ticked) {
            std::erase(m_ticked, value);
            m_ticked.resize(m_ticked.size() + (ticked ? 1 : 0), value);
            Q_EMIT changed();
        });
        grid->addWidget(tick, index / 2, index % 2);
        ++index;
    }
    if (options.empty()) {
        if (values.empty()) {
            const Value low = neighbourOf(m_address->address().value, -4, spec);
            const Value high = neighbourOf(m_address->address().value, 4, spec);
            values = m_form->currentIndex() == Ranged ? std::vector<Value>{low, high, 2 * spec.increment}
                                                      : std::vector<Value>{low, high};
        }
        addNumbers(*column, values);
    }
    layout()->addWidget(m_page);
    Q_EMIT changed();
}

void FactorEditor::addNumbers(QVBoxLayout& column, const std::vector<Value>& values) {
    const bool ranged = m_form->currentIndex() == Ranged;
    const QStringList rangeLabels{tr("From"), tr("To"), tr("In steps of")};
    auto* grid = new QGridLayout;
    column.addLayout(grid);
    for (int index = 0; const Value& value : values) {
        ParameterSpec spec = m_address->spec();
        spec.minimum = ranged && index == 2 ? 0 : spec.minimum;
        auto* editor = new ValueEditor(spec, value);
        connect(editor, &ValueEditor::changed, this, &FactorCard::changed);
        if (ranged) {
            grid->addWidget(new QLabel(rangeLabels[index]), 0, index);
        }
        const int columns = spec.type == ValueType::Text ? 1 : 3;
        grid->addWidget(editor, 1 + index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
        m_numbers << editor;
        ++index;
    }
    if (ranged) {
        return;
    }
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    for (const bool adds : {true, false}) {
        QToolButton* button = adds ? textButton(tr("+ Value"), tr("Add a value."))
                                   : textButton(tr("− Value"), tr("Remove the last value."));
        button->setEnabled(adds || values.size() > 1);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, adds] {
            std::vector<Value> next = this->values();
            next.resize(adds ? next.size() + 1 : next.size() - 1, neighbourOf(next.back(), 4, m_address->spec()));
            rebuild(next);
        });
    }
    row->addStretch();
}

std::vector<Value> FactorEditor::values() const {
    std::vector<Value> values = m_ticked;
    for (const ValueEditor* editor : m_numbers) {
        values.push_back(editor->value());
    }
    if (!m_numbers.isEmpty() && m_form->currentIndex() == Ranged) {
        const std::array ends{std::get<double>(values[0]), std::get<double>(values[1]), std::get<double>(values[2])};
        requireArmsForTheForm(std::apply(countOfRange, ends));
        const NumberList range = std::apply(numberRange, ends);
        values.assign(range.begin(), range.end());
    }
    return values;
}

Factor FactorEditor::factor() const {
    Changes changes;
    Change change = m_address->address();
    for (const Value& value : values()) {
        change.value = value;
        changes.push_back(change);
    }
    return Factor::of(changes);
}

} // namespace lifebench::lab
