#pragma once

#include "core/run/notebook.h"

#include <QImage>

namespace lifebench {

/// One line of an entry's table: a setting or a metric, before and after.
struct EntryRow {
    QString name;
    QString before;
    QString after;
};

/// "Step 120", or "Step 120–180" for a drag.
QString entryTime(const Notebook& notebook, const NotebookEntry& entry);

/// What happened, in one line: "Friction: 0.82 → 0.5". Species have the names that `world` gives them.
QString entrySummary(const Preset& world, const Notebook& notebook, const NotebookEntry& entry);

std::vector<EntryRow> settingRows(const Preset& world, const NotebookEntry& entry);
std::vector<EntryRow> metricRows(const Model& model, const NotebookEntry& entry);

/// Null unless the reading has a picture of a thumbnail's size.
QImage pictureIn(const Reading& reading);

} // namespace lifebench
