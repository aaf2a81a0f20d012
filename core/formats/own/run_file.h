#pragma once

#include "core/run/run.h"

namespace lifebench {

QByteArray runFile(const RunRecord& record);

/// Throws InputError, naming the part that is wrong. The state is checked when a Run is made from it.
RunRecord runFromJson(const QJsonObject& file);

/// Adds rows that came from a file. Throws InputError unless they are whole and finite, and their steps rise.
void appendChecked(History& history, std::span<const double> cells);

} // namespace lifebench
