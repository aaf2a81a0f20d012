#pragma once

#include "core/lab/screening/atlas.h"
#include "ui/widgets/task_bar.h"

namespace lifebench::screening {

/// The bytes of a `png` or `pdf` file that shows every cell's picture between the axes. Throws InputError for another
/// type. Empty if it was interrupted.
QByteArray posterFile(const Atlas& atlas, const QString& title, const QString& suffix, TaskState& task);

} // namespace lifebench::screening
