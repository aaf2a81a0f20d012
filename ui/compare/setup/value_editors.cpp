#include "ui/compare/setup/value_editors.h"

#include "core/parameters/foreign_name.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace lifebench::lab {

std::vector<std::pair<QString, Value>> optionsOf(const ParameterSpec& spec, const std::vector<Value>& given) {
    if (spec.type == ValueType::Boolean) {
        return {{ValueEditor::tr("On"), true}, {ValueEditor::tr("Off"), false}};
    }
    std::vector<std::pair<QString, Value>> options;
    options.reserve(spec.choices.size());
    for (const Choice& choice : spec.choices) {
        options.emplace_back(choice.label.text(), choice.key);
    }
    for (const Value& value : given) {
        if (const auto* word = std::get_if<QString>(&value);
            word != nullptr && !spec.choices.empty() && isForeign(*word)) {
            options.emplace_back(foreignNameIn(*word), value);
        }
    }
    return options;
}

QString valueName(const ParameterSpec& spec, const Value& value) {
    for (const auto& [label, option] : optionsOf(spec, {value})) {
        if (option == value) {
            return label;
        }
    }
    return std::holds_alternative<double>(value) ? displayNumber(std::get<double>(value), {}) : valueToText(value);
}

AddressPicker::AddressPicker(const Preset& preset)
    : m_preset(preset), m_parameter(new ChoiceBox), m_row(new QSpinBox), m_column(new QSpinBox) {
    for (const ParameterSpec& each : preset.model->info().parameters) {
        // A cell of a matrix is a setting, but one coordinate in a list of points is not.
        const Value whole = each.isTable() ? preset.model->effectiveValue(preset.parameters, each.key) : Value();
        const auto* const table = std::get_if<Table>(&whole);
        const bool isMatrix =
            each.type == ValueType::RealTable && table != nullptr && table->rows() == table->columns();
        if (isMatrix || (!each.isTable() && !each.isList() && each.type != ValueType::TextList)) {
            m_parameter->addItem(each.isTable() ? tr("%1: one cell").arg(each.label.text()) : each.label.text(),
                                 each.key);
            m_parameter->setItemData(m_parameter->count() - 1, plainToolTip(each.help.text()), Qt::ToolTipRole);
        }
    }
    m_parameter->setObjectName("parameter");
    m_parameter->setMaxVisibleItems(30);
    m_parameter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    describe(m_parameter, tr("Parameter"), tr("The parameter that differs between arms."));
    describe(m_row, tr("Row"), tr("The cell's row, from 0: the species that is moved."));
    describe(m_column, tr("Column"), tr("The cell's column, from 0."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_parameter, 1);
    for (QSpinBox* box : {m_row, m_column}) {
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &AddressPicker::changed);
    }
    const auto follow = [this] {
        const Value whole = m_preset.model->effectiveValue(m_preset.parameters, spec().key);
        for (QSpinBox* box : {m_row, m_column}) {
            const QSignalBlocker quiet(box);
            box->setVisible(spec().isTable());
            box->setMaximum(spec().isTable() ? std::get<Table>(whole).rows() - 1 : 0);
        }
        Q_EMIT changed();
    };
    connect(m_parameter, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

const ParameterSpec& AddressPicker::spec() const {
    return m_preset.model->info().parameters.at(m_parameter->currentData().toString());
}

Change AddressPicker::address() const {
    const Value whole = m_preset.model->effectiveValue(m_preset.parameters, spec().key);
    if (std::holds_alternative<std::monostate>(whole)) {
        return {spec().key, spec().minimum};
    }
    if (!spec().isTable()) {
        return {spec().key, whole};
    }
    return {spec().key, std::get<Table>(whole).at(m_row->value(), m_column->value()), m_row->value(),
            m_column->value()};
}

void AddressPicker::setAddress(const Change& address) {
    m_parameter->setCurrentIndex(std::max(0, m_parameter->findData(address.key)));
    m_row->setValue(address.row);
    m_column->setValue(address.column);
}

ValueEditor::ValueEditor(const ParameterSpec& spec, const Value& value) : m_value(value) {
    const auto take = [this](const Value& chosen) {
        m_value = chosen;
        Q_EMIT changed();
    };
    QWidget* editor = nullptr;
    if (const auto options = optionsOf(spec, {value}); !options.empty()) {
        auto* box = new ChoiceBox;
        for (const auto& [label, option] : options) {
            box->addItem(label);
            box->setCurrentIndex(option == value ? box->count() - 1 : box->currentIndex());
        }
        connect(box, &QComboBox::activated, this,
                [take, options](int index) { take(options[static_cast<std::size_t>(index)].second); });
        editor = box;
    } else if (spec.type == ValueType::Text) {
        auto* line = new QLineEdit(std::get<QString>(value));
        connect(line, &QLineEdit::textEdited, this, take);
        editor = line;
    } else {
        auto* box = new NumberBox(spec);
        box->setValue(std::get<double>(value));
        connect(box, &NumberBox::committed, this, [take](double number) { take(number); });
        connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
        editor = box;
    }
    describe(editor, spec.label.text(), spec.help.text());
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(editor);
    setFocusProxy(editor);
}

ValueEditor::~ValueEditor() {
    // Qt would take the focus from the proxy, which would then report its typed text to owners that are half gone.
    setFocusProxy(nullptr);
}

NumberBox* countBox(const char* name, double least, double most, double increment) {
    auto* box = new NumberBox({.key = name,
                               .label = {},
                               .help = {},
                               .type = ValueType::Integer,
                               .minimum = least,
                               .maximum = most,
                               .increment = increment});
    box->setObjectName(name);
    QObject::connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

} // namespace lifebench::lab
