#pragma once

#include "core/formats/own/blobs.h"
#include "core/run/run.h"

namespace lifebench {

QByteArray runFile(const RunRecord& record);

/// Writes those bytes as writeFile does, without holding them in memory.
void writeRun(const QString& path, const RunRecord& record);

/// Throws InputError, naming the part that is wrong. The state is checked when a Run is made from it.
RunRecord runFromJson(const QJsonObject& file, const BlobReader& blobs = {});

/// Rows that came from a file, with the columns of `preset`. Columns are found by name, and a metric that the file
/// lacks is NaN. Throws InputError unless the rows are whole, their steps rise, and each column has a place.
History storedHistory(const QJsonArray& storedColumns, std::span<const double> cells, const Preset& preset);

/// Whether the settings or events of a saved run, as stored, differ from those that its checksum was made of.
bool settingsWereEdited(const QJsonObject& file);

} // namespace lifebench
