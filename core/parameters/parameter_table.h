#pragma once

#include "core/parameters/parameters.h"
#include "core/support/translatable.h"

#include <cstdint>
#include <functional>

namespace lifebench {

enum class ValueType : std::uint8_t {
    Boolean,
    Integer,
    Real,
    Choice,
    Text,
    IntegerList,
    RealList,
    IntegerTable,
    RealTable,
    TextList,
    Color, ///< #RRGGBB, or one of the choices.
    ColorList
};

/// What a change does to a run that is under way.
enum class Effect : std::uint8_t { Live, Restart };

struct Choice {
    QString key;
    Label label;
};

enum class Spacing : std::uint8_t { Even, Logarithmic };

/// The values among which tuning looks for the best.
struct TuningRange {
    double low = 0;
    double high = 1;
    Spacing spacing = Spacing::Even;
    // Where a list holds several settings, each is tuned apart.
    int cell = -1;
    QString name{};
    bool whole = false;
};
using TuningRanges = std::function<std::vector<TuningRange>(const Parameters&)>;

inline TuningRanges tunedOver(double low, double high, Spacing spacing = Spacing::Even) {
    return [=](const Parameters& /*parameters*/) { return std::vector<TuningRange>{{low, high, spacing}}; };
}

/// The one declaration of a parameter. Files, flags, editors and validation all read it.
struct ParameterSpec {
    QString key;
    Label label;
    Label help;
    Label group{}; ///< The heading in a generated form. Without one, the parameter has an editor of its own.
    ValueType type = ValueType::Real;
    Label unit{};
    double minimum = 0; ///< Of the number, or of each cell.
    double maximum = 0;
    double increment = 1; ///< What one click of an editor adds.
    Value defaultValue{};
    std::vector<Choice> choices{};
    Effect effect = Effect::Live;
    QString tableKey{}; ///< The table that can replace this number, and takes any table or cell given for it.
    std::function<bool(const Parameters&)> usedWhen{}; ///< Null if the value always counts.
    bool movesWorld = true;                            ///< False if it changes only how a run is shown or measured.
    bool belongsToChoice = false;                      ///< It is a setting of one method or problem. See decisive().
    bool leads = false;                                ///< It is changed so often that a form puts it first.
    bool glides = false;                               ///< A table that can change bit by bit. See Event::over.

    Value (*whenUnset)(const Parameters&) = nullptr; ///< What an unset value then comes to.
    TuningRanges tuning{};                           ///< Null unless it is a setting of a method that can be tuned.

    [[nodiscard]] bool isUsed(const Parameters& parameters) const {
        return usedWhen == nullptr || usedWhen(parameters);
    }
    [[nodiscard]] bool isWhole() const;
    [[nodiscard]] bool isList() const { return type == ValueType::IntegerList || type == ValueType::RealList; }
    [[nodiscard]] bool isTable() const { return type == ValueType::IntegerTable || type == ValueType::RealTable; }
    [[nodiscard]] QStringList choiceKeys() const;

    /// What is accepted, in words: "a number from 0 to 1".
    [[nodiscard]] QString expectation() const;

    /// Throws InputError, naming `place` and the range, unless the number or cell is allowed.
    void checkNumber(double number, const QString& place) const;

    /// Throws InputError unless the value has this type and lies in range.
    void check(const Value& value) const;
};

class ParameterTable {
public:
    explicit ParameterTable(std::vector<ParameterSpec> specs) : m_specs(std::move(specs)) {}

    /// The parts, one after the other.
    static ParameterTable joined(const std::vector<std::vector<ParameterSpec>>& parts);

    /// Throws InputError, naming the nearest known key, if there is no such parameter.
    [[nodiscard]] const ParameterSpec& at(const QString& key) const;
    [[nodiscard]] bool contains(const QString& key) const { return keys().contains(key); }
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] Parameters defaults() const;
    /// The values in one form for all that make the same run: those of methods and problems that are not chosen are
    /// unset, and unset ones are what they come to. They are for comparing, not for running.
    [[nodiscard]] Parameters decisive(const Parameters& parameters) const;

    /// A choice as the enumeration that follows the order of its choices.
    template <typename Enum> [[nodiscard]] Enum chosen(const Parameters& parameters, const QString& key) const {
        return static_cast<Enum>(at(key).choiceKeys().indexOf(parameters.choice(key)));
    }

    [[nodiscard]] auto begin() const { return m_specs.begin(); }
    [[nodiscard]] auto end() const { return m_specs.end(); }

private:
    std::vector<ParameterSpec> m_specs;
};

/// `rules[0][1]`, or `species_counts[2]` when there is no column.
QString cellKey(const QString& key, int row, int column = -1);

} // namespace lifebench
