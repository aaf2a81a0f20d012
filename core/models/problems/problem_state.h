#pragma once

#include "core/models/problems/landscape.h"

namespace lifebench::problems {

/// See Population::packInto.
QByteArray packSolutions(const Solutions& search, bool whole);

/// Throws InputError if the bytes are damaged.
Solutions unpackSolutions(QByteArrayView bytes, const Shape& shape, const Aim& aim);

/// Several objectives are f1, f2 and so on, in the problem's own terms.
DataTable solutionsToTable(std::span<const SolutionPtr> solutions, const Shape& shape, const Aim& aim);

/// The genes of a population table, for the log. Throws InputError, naming the row.
QByteArray packGenomesOf(const DataTable& table, const Shape& shape);
/// Solutions with those genomes, not yet numbered or scored. Throws InputError if the bytes are damaged.
std::vector<Solution> unpackGenomes(const QByteArray& bytes, const Shape& shape);

} // namespace lifebench::problems
