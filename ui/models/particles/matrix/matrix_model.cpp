#include "ui/models/particles/matrix/matrix_model.h"

#include "core/models/particles/keys.h"
#include "core/support/error.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/widgets/messages.h"

#include <QLocale>

#include <algorithm>

namespace lifebench::particles {

MatrixModel::MatrixModel(Document& document)
    : m_document(document), m_spec(&document.model().info().parameters.at(keys::rules)) {
    refresh();
    connect(&document, &Document::changed, this, &MatrixModel::refresh);
}

void MatrixModel::setKey(const QString& key) {
    m_spec = &m_document.model().info().parameters.at(key);
    refresh();
}

void MatrixModel::refresh() {
    auto table = std::get<Table>(m_document.model().effectiveValue(m_document.parameters(), m_spec->key));
    // Rules are about a tenth as strong under CodeParade's laws.
    const double usualRule = m_document.parameters().choice(keys::law).startsWith(u"soft_core") ? 0.1 : 1;
    m_fullScale =
        showsRules() ? usualRule : std::max(1e-9, 1.25 * *std::max_element(table.cells().begin(), table.cells().end()));
    if (table.rows() != m_table.rows()) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    m_table = std::move(table);
    const int last = m_table.rows() - 1;
    Q_EMIT dataChanged(index(0, 0), index(last, last));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, last);
    Q_EMIT headerDataChanged(Qt::Vertical, 0, last);
}

void MatrixModel::setTable(const QString& text, const Table& table, Gesture gesture) {
    if (table != m_table) {
        m_document.change(text, {{m_spec->key, table}}, gesture);
    }
}

void MatrixModel::fill(const QModelIndexList& cells, double value) {
    Table next = m_table;
    for (const QModelIndex& cell : cells) {
        next.at(cell.row(), cell.column()) = value;
    }
    setTable(tr("Change %1").arg(m_spec->label.text()), next);
}

QString MatrixModel::cellText(double value) const {
    if (!showsRules()) {
        return QLocale().toString(value, 'f', value < 10 && value != std::floor(value) ? 1 : 0);
    }
    QString size = QLocale().toString(std::abs(value), 'f', std::abs(value) < 9.995 ? 2 : 1);
    if (m_fullScale < 1 && std::abs(value) < 0.9995) {
        size = QLocale().toString(std::abs(value), 'f', 3).mid(1); // A third decimal, in place of the leading zero.
    }
    return value == 0 ? QLocale().toString(0) : (value > 0 ? QChar(u'+') : QChar(u'−')) + size;
}

QString MatrixModel::inWords(int row, int column) const {
    const Preset& preset = m_document.preset();
    const double value = m_table.at(row, column);
    const auto sentence = [&](const QString& pattern) {
        return pattern.arg(speciesName(preset, row), speciesName(preset, column), cellText(value));
    };
    if (m_spec->key == u"radii") {
        return sentence(tr("%1 feels %2 within %3 px"));
    }
    if (m_spec->key == u"inner_radii") {
        return sentence(tr("%1 is pushed away by %2 within %3 px"));
    }
    if (value == 0) {
        return sentence(tr("%1 ignores %2: %3"));
    }
    if (row == column) {
        return sentence(value > 0 ? tr("%1 gathers with %2: %3") : tr("%1 avoids %2: %3"));
    }
    return sentence(value > 0 ? tr("%1 chases %2: %3") : tr("%1 flees %2: %3"));
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const double value = m_table.at(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cellText(value);
    case Qt::EditRole:
        return value;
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

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const Preset& preset = m_document.preset();
    if (section < 0 || section >= m_table.rows()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return speciesName(preset, section);
    case Qt::DecorationRole:
        return speciesColors(preset).value(section);
    case Qt::ToolTipRole:
        return plainToolTip((orientation == Qt::Vertical ? tr("How %1 is moved (row %2 in files)")
                                                         : tr("How %1 moves others (column %2 in files)"))
                                .arg(speciesName(preset, section), QString::number(section)));
    default:
        return {};
    }
}

Qt::ItemFlags MatrixModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool MatrixModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    const bool accepted =
        index.isValid() && role == Qt::EditRole && isNumber && number >= m_spec->minimum && number <= m_spec->maximum;
    if (accepted) {
        fill({index}, number);
    }
    return accepted;
}

} // namespace lifebench::particles
