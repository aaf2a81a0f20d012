#pragma once

#include "core/lab/experiment/run_result.h"

namespace lifebench {

/// A genome file with the champion of every finished run that has one, in the order of runs.csv. Its list `runs` says
/// for each genome where it is from and what it scored.
QByteArray championsFile(const lab::Experiment& experiment, const lab::Results& results);

} // namespace lifebench
