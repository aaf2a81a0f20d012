#pragma once

#include "core/formats/lab/reports/finding_tables.h"

#include <QSet>
#include <QTableView>

class QSortFilterProxyModel;

namespace lifebench {

/// Shows a table whose columns sort by a click on their heads, and keeps the order while its numbers change.
class TableView : public QTableView {
    Q_OBJECT
public:
    TableView();

    /// The rows in `outdated` are struck through.
    void setTable(ShownTable table, QSet<int> outdated);

    /// With its rows in the order on show.
    [[nodiscard]] ShownTable table() const;

    /// By its place in the table that was given.
    [[nodiscard]] std::optional<std::size_t> selectedRow() const;

Q_SIGNALS:
    /// By its place in the table that was given.
    void rowChosen(std::size_t row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Rows;

    Rows* m_rows;
    QSortFilterProxyModel* m_sorted;
};

} // namespace lifebench
