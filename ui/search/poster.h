#pragma once

#include "core/lab/search/atlas.h"
#include "core/run/job.h"

namespace lifebench::search {

/// The bytes of a `png` or `pdf` file that shows every cell's picture between the axes. Throws InputError for another
/// type. Empty if it was interrupted.
QByteArray posterFile(const Atlas& atlas, const QString& title, const QString& suffix, Job& job);

} // namespace lifebench::search
