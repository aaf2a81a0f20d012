#pragma once

#include "core/lab/statistics.h"
#include "core/run/model.h"

namespace lifebench::lab {

struct Observation {
    QString group;
    QString stratum; ///< Groups are compared only within one.
    QString pair;
    double value = 0;
};

/// How a group within a stratum is named, here and as an arm.
QString joinedLabel(const QString& group, const QString& stratum);

/// One row of tests.csv.
struct Comparison {
    QString a;
    QString b;
    bool paired = false;
    std::size_t countA = 0;
    std::size_t countB = 0;
    double medianA = 0;
    double medianB = 0;
    std::size_t higherInA = 0; ///< Of the pairs, when paired.
    std::size_t higherInB = 0;
    TestResult test;
    double adjustedP = 1;
    EffectSize effect;

    /// "top_half beat tournament in 26 of 30 paired runs ...", or that there is no clear difference.
    [[nodiscard]] QString sentence(Better better) const;
};

/// With fewer pairs, even winning them all gives a p above 0.05.
constexpr std::size_t fewestTellingPairs = 6;

/// Up to here every pair of groups is compared; beyond, each with the next, or the table would be useless.
constexpr std::size_t mostGroupsForAllPairs = 30;

/// Compares groups in order of first appearance, with Holm's correction over all rows. A paired comparison uses
/// the pairs that both groups have. Throws InputError if a group has a pair twice.
std::vector<Comparison> compareGroups(const std::vector<Observation>& observations, bool paired);

} // namespace lifebench::lab
