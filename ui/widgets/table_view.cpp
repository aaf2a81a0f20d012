#include "ui/widgets/table_view.h"

#include "core/text/delimited_text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

#include <cmath>

namespace lifebench {
namespace {

constexpr int orderRole = Qt::UserRole;

/// With tabs between the cells, as a spreadsheet pastes it.
QString pastedForm(const ShownTable& table) {
    QStringList lines{QString()};
    for (const QString& title : table.header) {
        lines.back() += textCell(title, u'\t') + u'\t';
    }
    for (const std::vector<ShownCell>& row : table.rows) {
        lines << QString();
        for (const ShownCell& cell : row) {
            lines.back() += (std::isnan(cell.number) ? textCell(cell.text, u'\t') : cell.text) + u'\t';
        }
    }
    for (QString& line : lines) {
        line.chop(1);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace

class TableView::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const ShownTable& table() const { return m_table; }

    void setTable(ShownTable table, QSet<int> outdated) {
        beginResetModel();
        m_table = std::move(table);
        m_outdated = std::move(outdated);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const std::vector<ShownCell>& row = m_table.rows[static_cast<std::size_t>(index.row())];
        if (index.column() >= std::ssize(row)) {
            return {};
        }
        const ShownCell& cell = row[static_cast<std::size_t>(index.column())];
        const bool isNumber = !std::isnan(cell.number);
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case orderRole:
            return isNumber ? QVariant(cell.number) : QVariant(cell.text);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::FontRole: {
            QFont font;
            font.setBold(cell.strong);
            font.setStrikeOut(m_outdated.contains(index.row()));
            return font;
        }
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (role == Qt::TextAlignmentRole && !m_table.rows.empty()) {
            return data(index(0, section), role);
        }
        return role == Qt::DisplayRole ? m_table.header.value(section) : QVariant();
    }

private:
    ShownTable m_table;
    QSet<int> m_outdated;
};

TableView::TableView() : m_rows(new Rows(this)), m_sorted(new QSortFilterProxyModel(this)) {
    m_sorted->setSourceModel(m_rows);
    m_sorted->setSortRole(orderRole);
    m_sorted->setSortLocaleAware(true);
    setModel(m_sorted);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setResizeContentsPrecision(200);
    setSortingEnabled(true);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT rowChosen(static_cast<std::size_t>(m_sorted->mapToSource(index).row()));
    });
}

void TableView::setTable(ShownTable table, QSet<int> outdated) {
    if (table.header != m_rows->table().header) {
        sortByColumn(-1, Qt::AscendingOrder);
    }
    m_rows->setTable(std::move(table), std::move(outdated));
    resizeColumnsToContents();
    const int spare = (viewport()->width() - horizontalHeader()->length()) / std::max(1, horizontalHeader()->count());
    for (int column = 0; column < horizontalHeader()->count(); ++column) {
        setColumnWidth(column, columnWidth(column) + std::clamp(spare, 0, fontMetrics().height()));
    }
}

ShownTable TableView::table() const {
    ShownTable shown = m_rows->table();
    shown.startsWithPanel = shown.startsWithPanel && m_sorted->sortColumn() <= 0;
    for (int row = 0; std::vector<ShownCell> & cells : shown.rows) {
        cells = m_rows->table().rows[static_cast<std::size_t>(m_sorted->mapToSource(m_sorted->index(row++, 0)).row())];
    }
    return shown;
}

std::optional<std::size_t> TableView::selectedRow() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt
                          : std::optional(static_cast<std::size_t>(m_sorted->mapToSource(rows.front()).row()));
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(pastedForm(table()));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace lifebench
