#pragma once

#include "tests/fuzz/readers.h"

namespace lifebench::testing {

/// The readers of results from elsewhere.
std::vector<FuzzedReader> tableReaders();

} // namespace lifebench::testing
