#include "core/models/particles/rule_tables.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "core/models/particles/streams.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lifebench::particles {

Table randomRules(int species, Seed seed) {
    return Table::generate(species, species, [seed](int row, int column) {
        Random random(seed, {RulesStream, static_cast<std::uint64_t>(row), static_cast<std::uint64_t>(column)});
        return (random.below(201) - 100.0) / 100;
    });
}

Table randomTable(const Parameters& parameters, const QString& key, Seed seed) {
    Table rules = randomRules(parameters.integer(keys::species), seed);
    if (key == u"rules") {
        return rules;
    }
    const double usual = parameters.real(keys::radius) * (key == u"radii" ? 1 : parameters.real(keys::core));
    return Table::generate(rules.rows(), rules.columns(), [&](int row, int column) {
        return std::min(std::round(usual * (10 + 5 * rules.at(row, column))) / 10, longestLength);
    });
}

Table transposed(const Table& table) {
    return Table::generate(table.columns(), table.rows(), [&](int a, int b) { return table.at(b, a); });
}

Table negated(const Table& table) {
    // Subtracting from zero never gives a negative zero.
    return Table::generate(table.rows(), table.columns(), [&](int a, int b) { return 0 - table.at(a, b); });
}

Table symmetric(const Table& table) {
    return Table::generate(table.rows(), table.columns(),
                           [&](int a, int b) { return (table.at(a, b) + table.at(b, a)) / 2; });
}

std::vector<int> similarRows(const Table& rules, int count) {
    struct Group {
        std::vector<int> rows;
        std::vector<double> mean;
    };
    std::vector<Group> groups;
    for (int row = 0; row < rules.rows(); ++row) {
        const auto first = rules.cells().begin() + std::ptrdiff_t{row} * rules.columns();
        groups.push_back({{row}, {first, first + rules.columns()}});
    }
    // Ward's method: join the two groups whose union adds the least variance, which keeps their sizes alike.
    const auto cost = [](const Group& a, const Group& b) {
        double squared = 0;
        for (std::size_t column = 0; column < a.mean.size(); ++column) {
            squared += (a.mean[column] - b.mean[column]) * (a.mean[column] - b.mean[column]);
        }
        return squared * static_cast<double>(a.rows.size() * b.rows.size()) /
               static_cast<double>(a.rows.size() + b.rows.size());
    };
    while (std::ssize(groups) > count) {
        auto kept = groups.begin();
        auto joined = kept + 1;
        double least = std::numeric_limits<double>::infinity();
        for (auto a = groups.begin(); a != groups.end(); ++a) {
            for (auto b = a + 1; b != groups.end(); ++b) {
                if (const double added = cost(*a, *b); added < least) {
                    least = added;
                    kept = a;
                    joined = b;
                }
            }
        }
        kept->rows.insert(kept->rows.end(), joined->rows.begin(), joined->rows.end());
        const double share = static_cast<double>(joined->rows.size()) / static_cast<double>(kept->rows.size());
        std::transform(kept->mean.begin(), kept->mean.end(), joined->mean.begin(), kept->mean.begin(),
                       [share](double a, double b) { return a + (b - a) * share; });
        groups.erase(joined);
    }
    std::vector<int> groupOfRow(static_cast<std::size_t>(rules.rows()));
    for (int number = 0; const Group& group : groups) {
        for (const int row : group.rows) {
            groupOfRow[static_cast<std::size_t>(row)] = number;
        }
        ++number;
    }
    return groupOfRow;
}

} // namespace lifebench::particles
