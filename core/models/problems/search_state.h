#pragma once

#include "core/models/problems/solution.h"

namespace lifebench::problems {

/// The living and the counters: all that later generations depend on, apart from the strategy's memory.
QByteArray packLiving(const Search& search);
QByteArray packSearch(const Search& search);
/// Throws InputError if the bytes are damaged.
Search unpackSearch(const QByteArray& bytes, const Shape& shape);

DataTable searchToTable(const Search& search, const Shape& shape);

/// The genes of a population table, for the log. Throws InputError, naming the row.
QByteArray packGenomesOf(const DataTable& table, const Shape& shape);
/// Solutions with those genomes, not yet numbered or scored. Throws InputError if the bytes are damaged.
std::vector<Solution> unpackGenomes(const QByteArray& bytes, const Shape& shape);

} // namespace lifebench::problems
