#pragma once

#include "core/formats/lab/reports/finding_tables.h"
#include "ui/compare/outside/table_source.h"
#include "ui/widgets/tasks/task.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace lifebench {
class TableView;
}

namespace lifebench::lab {

class Analysis;
class ColumnPicker;

/// Asks how a table from elsewhere is to be read, and shows what comes of that before it is taken.
class TableDialog : public QDialog {
    Q_OBJECT
public:
    /// `own` is of the experiment to which its arms could be added, or null.
    TableDialog(TableSource source, std::shared_ptr<const Analysis> own, QWidget* parent);

    // These hold once it is accepted.
    [[nodiscard]] const TableSource& source() const { return m_source; }
    [[nodiscard]] std::shared_ptr<const OutsideTable> table() const { return m_table; }

private:
    struct Preview {
        std::shared_ptr<const OutsideTable> table{};
        ShownTable arms{};
        QString notices{};
        QString fault{};
    };

    static Preview previewOf(const TableSource& source, const Analysis* own);
    QLayout* createOptions();
    void read();
    void showPreview(const Preview& preview);

    TableSource m_source;
    std::shared_ptr<const Analysis> m_own;
    ColumnPicker* m_columns;
    QComboBox* m_better;
    QComboBox* m_summary;
    QComboBox* m_case;
    QCheckBox* m_rowsArePairs;
    QCheckBox* m_emptyIsWorst;
    QCheckBox* m_isAdded;
    TableView* m_arms;
    QLabel* m_notices;
    QLabel* m_fault;
    QPushButton* m_accept = nullptr;
    std::shared_ptr<const OutsideTable> m_table;
    Task m_reading{[this](const QString& error) { showPreview({.fault = error}); }};
};

} // namespace lifebench::lab
