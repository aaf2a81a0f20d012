#pragma once

#include "core/run/twin.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace lifebench {

class Session;

/// Asks what is to differ, and gives the session's run such a twin.
void askForTwin(Session& session, QWidget* parent);

/// Asks for the one thing in which the twin of a world with these settings is to differ.
class TwinDialog : public QDialog {
    Q_OBJECT
public:
    TwinDialog(Preset preset, QWidget* parent);

    /// Refuses a value that is not allowed or is the original's, and says why.
    void accept() override;

Q_SIGNALS:
    void chosen(const lifebench::Difference& difference);

private:
    [[nodiscard]] const ParameterSpec* chosenSpec() const;
    [[nodiscard]] QString address() const;
    [[nodiscard]] Value presentValue() const;
    [[nodiscard]] Difference difference() const;
    void offerCells();
    void offerValues();

    Preset m_preset;
    QComboBox* m_what;
    QComboBox* m_cell;
    QComboBox* m_choice;
    QLineEdit* m_text;
    QLabel* m_note;
    QLabel* m_problem;
    QLabel* m_cellLabel;
    QLabel* m_valueLabel;
};

} // namespace lifebench
