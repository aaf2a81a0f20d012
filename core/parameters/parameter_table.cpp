#include "core/parameters/parameter_table.h"

#include "core/parameters/foreign_name.h"
#include "core/text/number_text.h"
#include "core/text/spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

QString numberExpectation(const ParameterSpec& spec) {
    return (spec.isWhole() ? Core::tr("a whole number from %1 to %2") : Core::tr("a number from %1 to %2"))
        .arg(formatNumber(spec.minimum), formatNumber(spec.maximum));
}

InputError wrongValue(const QString& place, const QString& found, const QString& expected) {
    return InputError(Core::tr("%1 is %2, but must be %3").arg(place, found, expected));
}

template <typename T> const T& typed(const ParameterSpec& spec, const Value& value) {
    if (!std::holds_alternative<T>(value)) {
        throw InputError(Core::tr("%1 must be %2").arg(spec.key, spec.expectation()));
    }
    return std::get<T>(value);
}

void checkCells(const ParameterSpec& spec, const Table& table) {
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            spec.checkNumber(table.at(row, column), cellKey(spec.key, row, column));
        }
    }
}

void checkWords(const ParameterSpec& spec, const QStringList& words) {
    static const QRegularExpression color(QRegularExpression::anchoredPattern("#[0-9a-fA-F]{6}"));
    for (const QString& word : words) {
        const bool allowed = spec.choiceKeys().contains(word) || (takesForeignChoice(spec.key) && isForeign(word)) ||
                             (spec.type != ValueType::Choice && color.match(word).hasMatch()) ||
                             (spec.type == ValueType::ColorList && word.isEmpty());
        if (!allowed) {
            throw wrongValue(spec.key, u'"' + excerpt(word) + u'"', spec.expectation());
        }
    }
}

} // namespace

bool ParameterSpec::isWhole() const {
    return type == ValueType::Integer || type == ValueType::IntegerList || type == ValueType::IntegerTable;
}

QStringList ParameterSpec::choiceKeys() const {
    QStringList keys;
    for (const Choice& choice : choices) {
        keys << choice.key;
    }
    return keys;
}

QString ParameterSpec::expectation() const {
    switch (type) {
    case ValueType::Boolean:
        return Core::tr("true or false");
    case ValueType::Text:
        return Core::tr("text in quotes");
    case ValueType::Integer:
    case ValueType::Real:
        return numberExpectation(*this);
    case ValueType::Choice:
        return Core::tr("one of %1").arg(choiceKeys().join(", "));
    case ValueType::IntegerList:
    case ValueType::RealList:
        return Core::tr("a list such as [1, 2], each entry %1").arg(numberExpectation(*this));
    case ValueType::IntegerTable:
    case ValueType::RealTable:
        return Core::tr("a table such as [[0, 1], [1, 0]], each cell %1").arg(numberExpectation(*this));
    case ValueType::TextList:
        return Core::tr("a list of texts");
    case ValueType::Color:
        return Core::tr("a colour written as #RRGGBB, or none");
    case ValueType::ColorList:
        return Core::tr("a list of colours written as #RRGGBB");
    }
    return {};
}

void ParameterSpec::checkNumber(double number, const QString& place) const {
    const bool inRange = number >= minimum && number <= maximum;
    if (!inRange || (isWhole() && number != std::floor(number))) {
        throw wrongValue(place, formatNumber(number), numberExpectation(*this));
    }
}

void ParameterSpec::check(const Value& value) const {
    if (std::holds_alternative<std::monostate>(value) && std::holds_alternative<std::monostate>(defaultValue)) {
        return;
    }
    switch (type) {
    case ValueType::Boolean:
        typed<bool>(*this, value);
        break;
    case ValueType::Text:
        typed<QString>(*this, value);
        break;
    case ValueType::Integer:
    case ValueType::Real:
        checkNumber(typed<double>(*this, value), key);
        break;
    case ValueType::Choice:
    case ValueType::Color:
        checkWords(*this, {typed<QString>(*this, value)});
        break;
    case ValueType::IntegerList:
    case ValueType::RealList:
        for (int index = 0; const double entry : typed<NumberList>(*this, value)) {
            checkNumber(entry, cellKey(key, index++));
        }
        break;
    case ValueType::IntegerTable:
    case ValueType::RealTable:
        checkCells(*this, typed<Table>(*this, value));
        break;
    case ValueType::TextList:
        typed<QStringList>(*this, value);
        break;
    case ValueType::ColorList:
        checkWords(*this, typed<QStringList>(*this, value));
        break;
    }
}

ParameterTable ParameterTable::joined(const std::vector<std::vector<ParameterSpec>>& parts) {
    std::vector<ParameterSpec> specs;
    for (const std::vector<ParameterSpec>& part : parts) {
        specs.insert(specs.end(), part.begin(), part.end());
    }
    return ParameterTable(std::move(specs));
}

const ParameterSpec& ParameterTable::at(const QString& key) const {
    const auto found = std::find_if(begin(), end(), [&](const ParameterSpec& spec) { return spec.key == key; });
    if (found == end()) {
        throw unknownKey(key, keys());
    }
    return *found;
}

QStringList ParameterTable::keys() const {
    QStringList keys;
    for (const ParameterSpec& spec : m_specs) {
        keys << spec.key;
    }
    return keys;
}

Parameters ParameterTable::decisive(const Parameters& parameters) const {
    Parameters values = parameters;
    for (const ParameterSpec& spec : m_specs) {
        if (spec.belongsToChoice && !spec.isUsed(parameters)) {
            values.set(spec.key, {});
        } else if (spec.whenUnset != nullptr && !parameters.has(spec.key)) {
            values.set(spec.key, spec.whenUnset(parameters));
        }
    }
    return values;
}

Parameters ParameterTable::defaults() const {
    Parameters parameters;
    for (const ParameterSpec& spec : m_specs) {
        parameters.set(spec.key, spec.defaultValue);
    }
    return parameters;
}

QString cellKey(const QString& key, int row, int column) {
    const QString entry = key + QStringLiteral("[%1]").arg(row);
    return column < 0 ? entry : entry + QStringLiteral("[%1]").arg(column);
}

} // namespace lifebench
