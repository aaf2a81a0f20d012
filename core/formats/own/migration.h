#pragma once

#include <QJsonObject>

namespace lifebench {

/// The version of the file format that this release writes. It reads every lower one.
constexpr int formatVersion = 2;

/// A preset, saved run, genome file or experiment of any older version, as a current one that means the same.
/// What is wrong with it stays wrong, for its reader to report.
QJsonObject migrated(QJsonObject file);

/// The same for the first line of a search's journal.
QJsonObject migratedSearchHead(QJsonObject head);

/// Those defaults of a model's parameters that were different in version 1.
QJsonObject versionOneDefaults(const QString& model);

} // namespace lifebench
