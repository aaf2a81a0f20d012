#pragma once

#include "core/support/table.h"

#include <QStringList>

#include <map>
#include <optional>
#include <variant>

namespace lifebench {

using NumberList = std::vector<double>;

/// What a parameter holds. std::monostate is an optional number, list or table that is unset.
using Value = std::variant<std::monostate, bool, double, QString, NumberList, Table, QStringList>;

/// Values by key. They are checked against a ParameterTable on the way in, so the getters trust them.
class Parameters {
public:
    [[nodiscard]] const Value& value(const QString& key) const { return m_values.at(key); }
    void set(const QString& key, Value value) { m_values[key] = std::move(value); }

    [[nodiscard]] bool declares(const QString& key) const { return m_values.contains(key); }
    [[nodiscard]] bool has(const QString& key) const { return !std::holds_alternative<std::monostate>(value(key)); }
    [[nodiscard]] bool flag(const QString& key) const { return std::get<bool>(value(key)); }
    [[nodiscard]] const QString& text(const QString& key) const { return std::get<QString>(value(key)); }
    [[nodiscard]] double real(const QString& key) const { return std::get<double>(value(key)); }
    [[nodiscard]] std::optional<double> realIfSet(const QString& key) const {
        return has(key) ? std::optional(real(key)) : std::nullopt;
    }
    [[nodiscard]] int integer(const QString& key) const { return static_cast<int>(real(key)); }
    [[nodiscard]] const QString& choice(const QString& key) const { return std::get<QString>(value(key)); }
    [[nodiscard]] const NumberList& list(const QString& key) const { return std::get<NumberList>(value(key)); }
    [[nodiscard]] const Table& table(const QString& key) const { return std::get<Table>(value(key)); }
    [[nodiscard]] const QStringList& texts(const QString& key) const { return std::get<QStringList>(value(key)); }

    bool operator==(const Parameters&) const = default;

private:
    std::map<QString, Value> m_values;
};

} // namespace lifebench
