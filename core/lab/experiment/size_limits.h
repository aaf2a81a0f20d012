#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// Throws InputError if there would be too many runs or `tests` of each champion. It looks at no arm, and the counts
/// are reals, since a product of factors can overflow.
void requireModestSize(double arms, int repeats, int tuningRuns, double tests);
void requireModestSize(const Experiment& experiment);

double combinationsOf(const std::vector<Factor>& factors);

struct Extent {
    QString key;
    double count = 0;
};

/// How many values numberRange and factorFromText would make, without making them. They refuse the same faults.
double countOfRange(double start, double end, double stride);
Extent extentOfFactor(const ParameterTable& table, const QString& text);

} // namespace lifebench::lab
