#include "core/lab/comparison.h"

#include "core/support/quantile.h"

#include <QHash>
#include <QLocale>

namespace lifebench::lab {
namespace {

constexpr double significance = 0.05;

struct Group {
    QString label;
    std::vector<double> values{};
    QStringList pairs{};
    QHash<QString, double> byPair{};
};

/// Things by name, kept in order of first appearance.
template <typename T> struct Ordered {
    T& operator[](const QString& name) {
        if (!places.contains(name)) {
            places[name] = items.size();
            items.emplace_back();
        }
        return items[places[name]];
    }

    std::vector<T> items;
    QHash<QString, std::size_t> places;
};

std::optional<Comparison> compareTwo(const Group& first, const Group& second, bool paired) {
    std::vector<double> a = paired ? std::vector<double>() : first.values;
    std::vector<double> b = paired ? std::vector<double>() : second.values;
    Comparison result;
    for (const QString& pair : first.pairs) {
        if (second.byPair.contains(pair)) {
            a.push_back(first.byPair[pair]);
            b.push_back(second.byPair[pair]);
            result.higherInA += a.back() > b.back() ? 1U : 0U;
            result.higherInB += a.back() < b.back() ? 1U : 0U;
        }
    }
    if (a.empty()) {
        return std::nullopt;
    }
    result.a = first.label;
    result.b = second.label;
    result.paired = paired;
    result.countA = a.size();
    result.countB = b.size();
    result.medianA = median(a);
    result.medianB = median(b);
    result.test = paired ? signedRankTest(a, b) : rankSumTest(a, b);
    result.effect = effectSize(a, b, paired);
    return result;
}

} // namespace

QString joinedLabel(const QString& group, const QString& stratum) {
    return stratum.isEmpty() ? group : group + u' ' + stratum;
}

QString Comparison::sentence(Better better) const {
    const auto number = [](double value, int digits) { return QLocale().toString(value, 'g', digits); };
    const auto count = static_cast<double>(countA);
    // The test says which way the evidence points; the medians can disagree with it.
    const auto untied = static_cast<double>(higherInA + higherInB);
    const bool aIsHigher =
        test.statistic > (paired ? untied * (untied + 1) / 4 : count * static_cast<double>(countB) / 2);
    const bool aWins = aIsHigher == (better == Better::Higher);
    if (adjustedP >= significance) {
        const QString text =
            Core::tr("There is no clear difference between %1 and %2: medians %3 and %4, adjusted p = %5.")
                .arg(a, b, number(medianA, 4), number(medianB, 4), number(adjustedP, 2));
        return paired && countA < fewestTellingPairs
                   ? text + u' ' + Core::tr("Fewer than six pairs can never reach p < 0.05.")
                   : text;
    }
    const QString figures =
        Core::tr("median %1 against %2, adjusted p = %3")
            .arg(number(aWins ? medianA : medianB, 4), number(aWins ? medianB : medianA, 4), number(adjustedP, 2));
    if (!paired) {
        return Core::tr("%1 beat %2: %3.").arg(aWins ? a : b, aWins ? b : a, figures);
    }
    return Core::tr("%1 beat %2 in %3 of %4 paired runs: %5.")
        .arg(aWins ? a : b, aWins ? b : a, QString::number(aIsHigher ? higherInA : higherInB), QString::number(countA),
             figures);
}

std::vector<Comparison> compareGroups(const std::vector<Observation>& observations, bool paired) {
    Ordered<Ordered<Group>> strata;
    for (const Observation& each : observations) {
        Group& group = strata[each.stratum][each.group];
        group.label = joinedLabel(each.group, each.stratum);
        group.values.push_back(each.value);
        if (paired) {
            if (group.byPair.contains(each.pair)) {
                throw InputError(Core::tr("the group \"%1\" has the pair \"%2\" twice")
                                     .arg(excerpt(group.label), excerpt(each.pair)));
            }
            group.pairs << each.pair;
            group.byPair[each.pair] = each.value;
        }
    }
    std::vector<Comparison> rows;
    std::vector<double> p;
    for (const Ordered<Group>& stratum : strata.items) {
        const std::vector<Group>& groups = stratum.items;
        for (std::size_t a = 0; a < groups.size(); ++a) {
            const std::size_t end =
                groups.size() > mostGroupsForAllPairs ? std::min(a + 2, groups.size()) : groups.size();
            for (std::size_t b = a + 1; b < end; ++b) {
                if (const std::optional<Comparison> row = compareTwo(groups[a], groups[b], paired)) {
                    rows.push_back(*row);
                    p.push_back(row->test.p);
                }
            }
        }
    }
    for (std::size_t index = 0; const double adjusted : holm(p)) {
        rows[index++].adjustedP = adjusted;
    }
    return rows;
}

} // namespace lifebench::lab
