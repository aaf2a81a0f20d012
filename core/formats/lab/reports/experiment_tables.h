#pragma once

#include "core/lab/experiment/run_result.h"

namespace lifebench {

// Each lists the finished runs in their order, so its bytes do not depend on how or where they were run.
// A metric that a run did not measure is an empty cell. One whose moment has not come is too, but in the end it is Inf.

QByteArray runsCsv(const lab::Experiment& experiment, const lab::Results& results);
QByteArray seriesCsv(const lab::Experiment& experiment, const lab::Results& results);

} // namespace lifebench
