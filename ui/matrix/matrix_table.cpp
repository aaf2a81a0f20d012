#include "ui/matrix/matrix_table.h"

#include "ui/widgets/messages.h"

#include <QLocale>

#include <algorithm>

namespace lifebench {

void MatrixTable::show(Table table, double fullScale, const std::optional<Table>& passing) {
    m_fullScale = fullScale;
    Table shown = passing && passing->rows() == table.rows() ? *passing : table;
    if (table.rows() != m_table.rows()) {
        beginResetModel();
        m_table = std::move(table);
        m_shown = std::move(shown);
        endResetModel();
        return;
    }
    m_table = std::move(table);
    m_shown = std::move(shown);
    Q_EMIT dataChanged(index(0, 0), index(m_table.rows() - 1, m_table.columns() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, m_table.columns() - 1);
    Q_EMIT headerDataChanged(Qt::Vertical, 0, m_table.rows() - 1);
}

void MatrixTable::fill(const QModelIndexList& cells, double value) {
    Table next = m_table;
    for (const QModelIndex& cell : cells) {
        next.at(cell.row(), cell.column()) = value;
    }
    setTable(tr("Change %1").arg(spec().label.text()), next, Gesture::None);
}

QString MatrixTable::cellText(double value) const {
    if (!showsRules()) {
        return QLocale().toString(value, 'f', value < 10 && value != std::floor(value) ? 1 : 0);
    }
    QString size = QLocale().toString(std::abs(value), 'f', std::abs(value) < 9.995 ? 2 : 1);
    if (m_fullScale < 1 && std::abs(value) < 0.9995) {
        size = QLocale().toString(std::abs(value), 'f', 3).mid(1); // A third decimal, in place of the leading zero.
    }
    return value == 0 ? QLocale().toString(0) : (value > 0 ? QChar(u'+') : QChar(u'−')) + size;
}

QString MatrixTable::sentenceFor(int row, int column) const {
    const double value = m_shown.at(row, column);
    if (value == 0) {
        return tr("%1 ignores %2: %3");
    }
    if (row == column) {
        return value > 0 ? tr("%1 gathers with %2: %3") : tr("%1 avoids %2: %3");
    }
    return value > 0 ? tr("%1 chases %2: %3") : tr("%1 flees %2: %3");
}

QString MatrixTable::inWords(int row, int column) const {
    const double goal = m_table.at(row, column);
    const QString now = cellText(m_shown.at(row, column));
    return sentenceFor(row, column)
        .arg(nameOf(row), nameOf(column),
             m_shown.at(row, column) == goal ? now : tr("%1, gliding to %2").arg(now, cellText(goal)));
}

QVariant MatrixTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const double value = m_shown.at(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cellText(value);
    case Qt::EditRole:
        return m_table.at(index.row(), index.column());
    case Qt::ToolTipRole:
        return plainToolTip(inWords(index.row(), index.column()));
    case Qt::AccessibleTextRole:
        return inWords(index.row(), index.column());
    case strengthRole:
        return std::clamp(value / m_fullScale, -1.0, 1.0);
    default:
        return {};
    }
}

QVariant MatrixTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= m_table.columns()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return nameOf(section);
    case Qt::DecorationRole:
        return colorOf(section);
    case Qt::ToolTipRole:
        return plainToolTip((orientation == Qt::Vertical ? tr("How %1 is moved (row %2 in files)")
                                                         : tr("How %1 moves others (column %2 in files)"))
                                .arg(nameOf(section), QString::number(section)));
    default:
        return {};
    }
}

Qt::ItemFlags MatrixTable::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool MatrixTable::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    const bool accepted =
        index.isValid() && role == Qt::EditRole && isNumber && number >= spec().minimum && number <= spec().maximum;
    if (accepted) {
        fill({index}, number);
    }
    return accepted;
}

} // namespace lifebench
