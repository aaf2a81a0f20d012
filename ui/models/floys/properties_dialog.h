#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace lifebench::floys {

/// The keys of the dialog's rows, in order.
QStringList propertyKeys();

/// Dolan's Floy Control dialog. It leaves the document to whoever opened it.
class PropertiesDialog : public QDialog {
    Q_OBJECT
public:
    PropertiesDialog(const Document& document, QWidget* parent);

    void accept() override;
    /// What was accepted.
    [[nodiscard]] const Changes& changes() const { return m_changes; }

private:
    struct Row {
        const ParameterSpec* spec;
        QComboBox* box;
        QLabel* problem;
    };

    void showValues(const Parameters& parameters);

    /// Unset, and pointed out under its row, if the text is not allowed.
    std::optional<double> read(const Row& row);

    const Document& m_document;
    Changes m_changes;
    Parameters m_shown;
    QList<Row> m_rows;
};

} // namespace lifebench::floys
