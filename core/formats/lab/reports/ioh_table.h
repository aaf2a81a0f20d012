#pragma once

#include "core/lab/experiment/run_result.h"

namespace lifebench {

/// The table that IOHanalyzer reads. All runs of an arm list the same evaluation counts, each once: those at which
/// any of them improved or, for a metric that does not follow from the best fitness, was sampled. Empty if the runs
/// count no evaluations.
QByteArray iohAnalyzerCsv(const lab::Experiment& experiment, const lab::Results& results);

} // namespace lifebench
