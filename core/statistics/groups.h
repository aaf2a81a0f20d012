#pragma once

#include <QString>

#include <vector>

namespace lifebench::lab {

/// One row of a table.
struct Observation {
    QString group;
    QString stratum; ///< Groups are compared only within one.
    QString pair;
    double value = 0;
};

/// How a group within a stratum is named, here and as an arm.
QString joinedLabel(const QString& group, const QString& stratum);

struct Group {
    QString label;
    std::vector<double> values{};     ///< There may be none. None is NaN.
    std::vector<std::size_t> pairs{}; ///< When paired, the number of each value's pair within the stratum.

    /// Among paired groups, it has values that belong to no pair.
    [[nodiscard]] bool standsApart() const { return pairs.size() != values.size(); }
};

struct Stratum {
    QString label;
    std::vector<Group> groups{};
    std::size_t pairCount = 0;
};

/// Values as the tests take them.
struct Grouped {
    std::vector<Stratum> strata;
    bool paired = false;
    bool strataSharePairs = false; ///< A pair is the same repeat in every stratum, so they are not independent.
};

/// Strata and groups come in order of first appearance. Throws InputError if a group has a pair twice.
Grouped groupObservations(const std::vector<Observation>& observations, bool paired);

} // namespace lifebench::lab
