#include "core/statistics/groups.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QHash>

namespace lifebench::lab {
namespace {

/// Numbers names in order of first appearance.
class NameNumbers {
public:
    std::size_t operator[](const QString& name) {
        const auto known = m_numbers.constFind(name);
        return known != m_numbers.constEnd() ? *known : *m_numbers.insert(name, count());
    }
    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(m_numbers.size()); }
    [[nodiscard]] QString nameOf(std::size_t number) const { return m_numbers.key(number); }

private:
    QHash<QString, std::size_t> m_numbers;
};

void requireEachPairOnce(const Stratum& stratum, const NameNumbers& pairs) {
    std::vector<const Group*> lastSeenIn(stratum.pairCount);
    for (const Group& group : stratum.groups) {
        for (const std::size_t pair : group.pairs) {
            if (lastSeenIn[pair] == &group) {
                throw InputError(
                    Core::tr(
                        "the group \"%1\" has the pair \"%2\" twice; if those are repeats of one task, add --summary median")
                        .arg(excerpt(joinedLabel(group.label, stratum.label)), excerpt(pairs.nameOf(pair))));
            }
            lastSeenIn[pair] = &group;
        }
    }
}

} // namespace

QString joinedLabel(const QString& group, const QString& stratum) {
    return stratum.isEmpty() ? group : group + u' ' + stratum;
}

Grouped groupObservations(const std::vector<Observation>& observations, bool paired) {
    Grouped grouped{{}, paired};
    NameNumbers strata;
    std::vector<NameNumbers> groups;
    std::vector<NameNumbers> pairs;
    for (const Observation& each : observations) {
        const std::size_t within = strata[each.stratum];
        if (within == grouped.strata.size()) {
            grouped.strata.push_back({each.stratum});
            groups.emplace_back();
            pairs.emplace_back();
        }
        Stratum& stratum = grouped.strata[within];
        const std::size_t place = groups[within][each.group];
        if (place == stratum.groups.size()) {
            stratum.groups.push_back({each.group});
        }
        stratum.groups[place].values.push_back(each.value);
        if (paired) {
            stratum.groups[place].pairs.push_back(pairs[within][each.pair]);
            stratum.pairCount = pairs[within].count();
        }
    }
    for (std::size_t within = 0; within < grouped.strata.size(); ++within) {
        requireEachPairOnce(grouped.strata[within], pairs[within]);
    }
    return grouped;
}

} // namespace lifebench::lab
