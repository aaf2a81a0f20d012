#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench {

/// The first setting in which two experiments differ, as their files name it, or nothing.
QString differenceBetween(const lab::Experiment& first, const lab::Experiment& second);

} // namespace lifebench
