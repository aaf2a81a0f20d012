#pragma once

#include "core/formats/lab/outside/observation_table.h"
#include "core/formats/lab/outside/table_shape.h"

namespace lifebench {

/// How a table is most likely meant, by the names of its columns and how often their cells repeat. It is only for a
/// user to confirm, and leaves out what it cannot tell.
TableReading guessedReading(const TableShape& shape);

} // namespace lifebench
