#pragma once

#include "core/run/notebook.h"

#include <QTableWidget>

namespace lifebench {

/// The picture, the changed settings and the metrics of one entry, before and after.
class EntryTable : public QTableWidget {
    Q_OBJECT
public:
    EntryTable();

    void showEntry(const Preset& world, const NotebookEntry& entry);

private:
    void addRow(const QStringList& cells, bool bold);
};

} // namespace lifebench
