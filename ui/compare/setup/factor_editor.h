#pragma once

#include "core/lab/experiment/experiment.h"

#include <QFrame>

class QComboBox;
class QVBoxLayout;

namespace lifebench::lab {

class AddressPicker;
class ValueEditor;

/// A card in the set-up that yields one factor.
class FactorCard : public QFrame {
    Q_OBJECT
public:
    FactorCard() { setFrameShape(QFrame::StyledPanel); }

    /// Throws InputError if what was entered makes no sense.
    [[nodiscard]] virtual Factor factor() const = 0;

Q_SIGNALS:
    void changed();
    void removalWanted();
};

/// One parameter and its values: ticked from its choices, listed, or given as a range.
class FactorEditor : public FactorCard {
    Q_OBJECT
public:
    /// `initial` may be empty.
    FactorEditor(const Preset& preset, const Factor& initial);

    [[nodiscard]] Factor factor() const override;

private:
    void rebuild(std::vector<Value> values);
    void addNumbers(QVBoxLayout& column, const std::vector<Value>& values);
    [[nodiscard]] std::vector<Value> values() const;

    AddressPicker* m_address;
    QComboBox* m_form;
    QWidget* m_page = nullptr;
    std::vector<Value> m_ticked; ///< In the order of ticking, so that one more arm changes no other's colour.
    QList<ValueEditor*> m_numbers;
};

} // namespace lifebench::lab
