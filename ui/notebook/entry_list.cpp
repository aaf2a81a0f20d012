#include "ui/notebook/entry_list.h"

#include "ui/document/notebook_keeper.h"
#include "ui/notebook/entry_text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QIcon>
#include <QPixmap>

namespace lifebench {
namespace {

QIcon entryIcon(const NotebookEntry& entry) {
    QPixmap picture = QPixmap::fromImage(pictureIn(entry.after.picture.isEmpty() ? entry.before : entry.after));
    if (picture.isNull()) {
        picture = QPixmap(EntryList::iconSize);
        picture.fill(QColor(128, 128, 128, 48));
    }
    return pictureIcon(picture);
}

} // namespace

EntryList::EntryList(const NotebookKeeper& keeper, QObject* parent)
    : QAbstractListModel(parent), m_keeper(keeper), m_serial(keeper.serial()),
      m_rows(static_cast<int>(keeper.notebook().entries.size())) {
    connect(&keeper, &NotebookKeeper::changed, this, &EntryList::follow);
}

int EntryList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

QVariant EntryList::data(const QModelIndex& index, int role) const {
    const Notebook& notebook = m_keeper.notebook();
    if (!index.isValid() || index.row() >= std::ssize(notebook.entries)) {
        return {};
    }
    const NotebookEntry& entry = notebook.entries[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole) {
        const QString time = entryTime(notebook, entry);
        const QString note = entry.note.left(200).simplified();
        return QString((note.isEmpty() ? time : tr("%1: “%2”").arg(time, note)) + u'\n' +
                       entrySummary(m_keeper.world(), notebook, entry));
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(
            (entrySummary(m_keeper.world(), notebook, entry) + u'\n' + entry.note).left(1000).trimmed());
    }
    return role == Qt::DecorationRole ? entryIcon(entry) : QVariant();
}

void EntryList::follow(std::size_t first) {
    const auto rows = static_cast<int>(m_keeper.notebook().entries.size());
    if (std::exchange(m_serial, m_keeper.serial()) != m_keeper.serial()) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
        return;
    }
    if (static_cast<int>(first) < m_rows) {
        Q_EMIT dataChanged(index(static_cast<int>(first)), index(m_rows - 1));
    }
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

} // namespace lifebench
