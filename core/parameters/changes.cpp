#include "core/parameters/changes.h"

#include "core/parameters/address.h"
#include "core/parameters/foreign_name.h"
#include "core/support/error.h"
#include "core/text/number_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace lifebench {
namespace {

InputError wrongType(const ParameterSpec& spec) {
    return InputError(Core::tr("%1 must be %2").arg(spec.key, spec.expectation()));
}

/// Checked before any cell is read. The largest table in use has 2,048.
void requireFewCells(const ParameterSpec& spec, qsizetype cells) {
    constexpr qsizetype most = 100'000;
    if (cells > most) {
        throw InputError(
            Core::tr("%1 has %2 entries, which is over the limit of %3").arg(spec.key).arg(cells).arg(most));
    }
}

double numberFromJson(const ParameterSpec& spec, const QJsonValue& json, const QString& place) {
    if (json.isDouble()) {
        return json.toDouble();
    }
    if (const std::optional<double> number = parseNumber(json.toString())) {
        const double grouped = parseNumber(json.toString(), DecimalMark::Point).value_or(*number);
        if (grouped != *number) {
            throw InputError(Core::tr("%1 is \"%2\", which can be read two ways; write %3 or %4")
                                 .arg(place, json.toString(), formatNumber(grouped), formatNumber(*number)));
        }
        return *number;
    }
    const QString low = formatNumber(spec.minimum);
    const QString high = formatNumber(spec.maximum);
    throw InputError(json.isString() ? Core::tr("%1 is \"%2\", which is not a number from %3 to %4")
                                           .arg(place, excerpt(json.toString()), low, high)
                                     : Core::tr("%1 must be a number from %2 to %3").arg(place, low, high));
}

NumberList listFromJson(const ParameterSpec& spec, const QJsonArray& entries) {
    NumberList list;
    for (int index = 0; index < entries.size(); ++index) {
        list.push_back(numberFromJson(spec, entries[index], cellKey(spec.key, index)));
    }
    return list;
}

Table tableFromJson(const ParameterSpec& spec, const QJsonArray& rows) {
    if (rows.isEmpty() || rows.first().toArray().isEmpty()) {
        throw wrongType(spec);
    }
    const qsizetype columns = rows.first().toArray().size();
    for (int row = 0; row < rows.size(); ++row) {
        const qsizetype found = rows[row].toArray().size();
        if (found != columns) {
            throw InputError(Core::tr("%1 has a length of %2, but the first row has %3")
                                 .arg(cellKey(spec.key, row))
                                 .arg(found)
                                 .arg(columns));
        }
    }
    return Table::generate(static_cast<int>(rows.size()), static_cast<int>(columns), [&](int row, int column) {
        return numberFromJson(spec, rows[row][column], cellKey(spec.key, row, column));
    });
}

QStringList textsFromJson(const ParameterSpec& spec, const QJsonArray& entries) {
    QStringList texts;
    for (const auto& entry : entries) {
        if (!entry.isString()) {
            throw wrongType(spec);
        }
        texts << entry.toString();
    }
    return texts;
}

bool flagFromJson(const ParameterSpec& spec, const QJsonValue& json) {
    const QString word = json.toVariant().toString().trimmed().toLower();
    const qsizetype found = QStringList{"false", "true", "off", "on", "no", "yes", "0", "1"}.indexOf(word);
    if (found < 0) {
        throw wrongType(spec);
    }
    return found % 2 == 1;
}

Value valueFromJson(const ParameterSpec& spec, const QJsonValue& json) {
    if (json.isNull()) {
        return {};
    }
    if (spec.type == ValueType::Integer || spec.type == ValueType::Real) {
        return numberFromJson(spec, json, spec.key);
    }
    if (spec.type == ValueType::Boolean) {
        return flagFromJson(spec, json);
    }
    if (spec.type == ValueType::Text && json.isString()) {
        return json.toString();
    }
    const bool isWord = spec.type == ValueType::Choice || spec.type == ValueType::Color;
    if (isWord && json.isString()) {
        const QString word = json.toString().trimmed();
        return isForeign(word) ? word : word.toLower();
    }
    if (isWord || !json.isArray()) {
        throw wrongType(spec);
    }
    requireFewCells(spec, json.toArray().size() * std::max<qsizetype>(1, json[0].toArray().size()));
    if (spec.isTable()) {
        return tableFromJson(spec, json.toArray());
    }
    if (spec.isList()) {
        return listFromJson(spec, json.toArray());
    }
    return textsFromJson(spec, json.toArray());
}

Change changeFromJson(const ParameterTable& table, const QString& address, const QJsonValue& json) {
    const auto [key, row, column] = Address::fromText(address);
    const ParameterSpec& named = table.at(key);
    const bool meansTable = !named.tableKey.isEmpty() && (row >= 0 || json.isArray());
    const ParameterSpec& spec = meansTable ? table.at(named.tableKey) : named;
    if (row < 0) {
        Value value = valueFromJson(spec, json);
        spec.check(value);
        return {spec.key, std::move(value)};
    }
    if (column >= 0 ? !spec.isTable() : !spec.isList()) {
        throw InputError(Core::tr("there is no %1, because %2 is %3").arg(address, spec.key, spec.expectation()));
    }
    const double number = numberFromJson(spec, json, address);
    spec.checkNumber(number, address);
    return {spec.key, number, row, column};
}

Changes differingCells(const QString& key, const Table& from, const Table& to) {
    Changes cells;
    for (int row = 0; row < to.rows(); ++row) {
        for (int column = 0; column < to.columns(); ++column) {
            if (from.at(row, column) != to.at(row, column)) {
                cells.push_back({key, to.at(row, column), row, column});
            }
        }
    }
    return cells;
}

struct JsonOfValue {
    QJsonValue operator()(std::monostate /*unset*/) const { return QJsonValue::Null; }
    QJsonValue operator()(bool flag) const { return flag; }
    QJsonValue operator()(double number) const { return number; }
    QJsonValue operator()(const QString& choice) const { return choice; }
    QJsonValue operator()(const QStringList& texts) const { return QJsonArray::fromStringList(texts); }
    QJsonValue operator()(const NumberList& list) const {
        QJsonArray entries;
        std::copy(list.begin(), list.end(), std::back_inserter(entries));
        return entries;
    }
    QJsonValue operator()(const Table& table) const {
        QJsonArray rows;
        for (auto row = table.cells().begin(); row != table.cells().end(); row += table.columns()) {
            rows.append((*this)(NumberList(row, row + table.columns())));
        }
        return rows;
    }
};

} // namespace

Change changeFromText(const ParameterTable& table, const QString& assignment) {
    const qsizetype equals = assignment.indexOf(u'=');
    if (equals < 0) {
        throw InputError(Core::tr("\"%1\" is not of the form KEY=VALUE").arg(excerpt(assignment)));
    }
    const QString address = assignment.left(equals).trimmed();
    const QString text = assignment.mid(equals + 1).trimmed();
    QJsonValue json = text;
    if (text == u"null") {
        json = QJsonValue::Null;
    } else if (text.startsWith(u'[')) {
        const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
        json = document.isArray() ? QJsonValue(document.array()) : json;
    }
    return changeFromJson(table, address, json);
}

Changes changesFromJson(const ParameterTable& table, const QJsonObject& object) {
    Changes changes;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        changes.push_back(changeFromJson(table, entry.key(), entry.value()));
    }
    return changes;
}

QJsonValue valueToJson(const Value& value) {
    return std::visit(JsonOfValue{}, value);
}

QJsonObject changesToJson(const Changes& changes) {
    QJsonObject object;
    for (const Change& change : changes) {
        object[change.address()] = valueToJson(change.value);
    }
    return object;
}

QString valueToText(const Value& value) {
    const QJsonValue json = valueToJson(value);
    if (json.isArray()) {
        return QString::fromUtf8(QJsonDocument(json.toArray()).toJson(QJsonDocument::Compact));
    }
    if (json.isBool()) {
        return json.toBool() ? "true" : "false";
    }
    return json.isDouble() ? formatNumber(json.toDouble()) : json.toString(QStringLiteral("null"));
}

Changes changesBetween(const ParameterTable& table, const Parameters& from, const Parameters& to) {
    Changes changes;
    for (const ParameterSpec& spec : table) {
        const Value& value = to.value(spec.key);
        if (from.value(spec.key) == value) {
            continue;
        }
        const auto* before = std::get_if<Table>(&from.value(spec.key));
        const auto* after = std::get_if<Table>(&value);
        if (before != nullptr && after != nullptr && before->rows() == after->rows() &&
            before->columns() == after->columns()) {
            const Changes cells = differingCells(spec.key, *before, *after);
            if (std::ssize(cells) <= after->columns()) {
                changes.insert(changes.end(), cells.begin(), cells.end());
                continue;
            }
        }
        changes.push_back({spec.key, value});
    }
    return changes;
}

const Change* firstRestarting(const ParameterTable& table, const Changes& changes) {
    const auto found = std::find_if(changes.begin(), changes.end(), [&](const Change& change) {
        return table.at(change.key).effect == Effect::Restart;
    });
    return found == changes.end() ? nullptr : &*found;
}

} // namespace lifebench
