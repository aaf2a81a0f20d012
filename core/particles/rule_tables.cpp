#include "core/particles/rule_tables.h"

#include "core/particles/particle.h"
#include "core/particles/streams.h"

#include <cmath>

namespace lifebench::particles {

Table randomRules(int species, Seed seed) {
    return Table::generate(species, species, [seed](int row, int column) {
        Random random(seed, {RulesStream, static_cast<std::uint64_t>(row), static_cast<std::uint64_t>(column)});
        return (random.below(201) - 100.0) / 100;
    });
}

Table randomTable(const Parameters& parameters, const QString& key, Seed seed) {
    Table rules = randomRules(parameters.integer("species"), seed);
    if (key == u"rules") {
        return rules;
    }
    const double usual = parameters.real("radius") * (key == u"radii" ? 1 : parameters.real("core"));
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

} // namespace lifebench::particles
