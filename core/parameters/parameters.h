#pragma once

#include "core/parameters/key.h"
#include "core/support/table.h"

#include <QStringList>

#include <map>
#include <optional>
#include <variant>

namespace lifebench {

/// What a parameter holds. std::monostate is an optional number, list or table that is unset.
using Value = std::variant<std::monostate, bool, double, QString, NumberList, Table, QStringList>;

/// Values by key. They are checked against a ParameterTable on the way in, so the getters trust them.
class Parameters {
public:
    [[nodiscard]] const Value& value(KeyOf<> key) const { return at(key.name); }
    void set(const QString& key, Value value) { m_values[key] = std::move(value); }

    [[nodiscard]] bool declares(KeyOf<> key) const { return m_values.contains(key.name); }
    [[nodiscard]] bool has(KeyOf<> key) const { return !std::holds_alternative<std::monostate>(value(key)); }
    [[nodiscard]] bool flag(KeyOf<bool> key) const { return std::get<bool>(at(key.name)); }
    [[nodiscard]] const QString& text(KeyOf<QString> key) const { return std::get<QString>(at(key.name)); }
    [[nodiscard]] double real(KeyOf<double, int> key) const { return std::get<double>(at(key.name)); }
    [[nodiscard]] std::optional<double> realIfSet(KeyOf<double, int> key) const {
        const double* number = std::get_if<double>(&at(key.name));
        return number != nullptr ? std::optional(*number) : std::nullopt;
    }
    [[nodiscard]] int integer(KeyOf<int> key) const { return static_cast<int>(std::get<double>(at(key.name))); }
    [[nodiscard]] const QString& choice(KeyOf<Choice> key) const { return std::get<QString>(at(key.name)); }
    [[nodiscard]] const NumberList& list(KeyOf<NumberList> key) const { return std::get<NumberList>(at(key.name)); }
    [[nodiscard]] const Table& table(KeyOf<Table> key) const { return std::get<Table>(at(key.name)); }
    [[nodiscard]] const QStringList& texts(KeyOf<QStringList> key) const { return std::get<QStringList>(at(key.name)); }

    bool operator==(const Parameters&) const = default;

private:
    struct ByName {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
        bool operator()(QAnyStringView a, QAnyStringView b) const { return QAnyStringView::compare(a, b) < 0; }
    };

    [[nodiscard]] const Value& at(QAnyStringView name) const {
        const auto found = m_values.find(name);
        return found != m_values.end() ? found->second : m_values.at(name.toString()); // Which throws.
    }

    std::map<QString, Value, ByName> m_values;
};

} // namespace lifebench
