#pragma once

#include "core/run/preset.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace lifebench {
class NumberBox;
}

namespace lifebench::lab {

/// Picks a parameter of a preset, or one cell of a table.
class AddressPicker : public QWidget {
    Q_OBJECT
public:
    explicit AddressPicker(const Preset& preset);

    [[nodiscard]] const ParameterSpec& spec() const;

    /// The address, with the value that the preset has there.
    [[nodiscard]] Change address() const;
    void setAddress(const Change& address);

Q_SIGNALS:
    void changed();

private:
    Preset m_preset;
    QComboBox* m_parameter;
    QSpinBox* m_row;
    QSpinBox* m_column;
};

/// Edits one value of a parameter or cell: a list for a choice, and a number box otherwise.
class ValueEditor : public QWidget {
    Q_OBJECT
public:
    ValueEditor(const ParameterSpec& spec, const Value& value);
    ~ValueEditor() override;

    [[nodiscard]] const Value& value() const { return m_value; }

Q_SIGNALS:
    void changed();

private:
    Value m_value;
};

/// The values that a choice or a flag can have, with their labels, and any user's function among `given`.
/// Empty for a number.
std::vector<std::pair<QString, Value>> optionsOf(const ParameterSpec& spec, const std::vector<Value>& given);

/// A box for a whole number that is no parameter of a model.
NumberBox* countBox(const char* name, double least, double most, double increment);

/// A value as its editor shows it.
QString valueName(const ParameterSpec& spec, const Value& value);

} // namespace lifebench::lab
