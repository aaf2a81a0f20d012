#pragma once

#include "core/support/table.h"

#include <optional>

namespace lifebench {

struct Eigensystem {
    std::vector<double> values; ///< Rising.
    Table vectors;              ///< A row of length 1 for each value.
};

/// Of a symmetric matrix, of which the lower triangle is read. It gives the same bits on every processor.
/// Empty if the iteration does not converge.
std::optional<Eigensystem> eigensystemOf(const Table& symmetric);

} // namespace lifebench
