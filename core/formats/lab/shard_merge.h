#pragma once

#include "core/formats/lab/experiment_folder.h"

namespace lifebench {

/// Joins shards. Throws InputError, naming those that are missing, unfinished or of another experiment.
StoredExperiment mergeShards(const QStringList& folders);

} // namespace lifebench
