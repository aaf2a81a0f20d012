#pragma once

#include "core/lab/run_result.h"

namespace lifebench {

// Each lists the finished runs in their order, so its bytes do not depend on how or where they were run.
// A metric that a run did not measure, or whose moment never came, is an empty cell.

QByteArray runsCsv(const lab::Experiment& experiment, const lab::Results& results);
QByteArray seriesCsv(const lab::Experiment& experiment, const lab::Results& results);

} // namespace lifebench
