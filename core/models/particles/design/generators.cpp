#include "core/models/particles/design/generators.h"

#include "core/models/particles/rule_tables.h"

#include <array>

namespace lifebench::particles {
namespace {

/// What each species feels for its own kind and for the others, when they stand in a circle.
struct Circle {
    double own;
    double next;
    double previous;
    double rest;
};

Table inCircle(int species, const Circle& rule) {
    return Table::generate(species, species, [&](int row, int column) {
        const int ahead = (column - row + species) % species;
        if (ahead <= 1) {
            return ahead == 0 ? rule.own : rule.next;
        }
        return ahead == species - 1 ? rule.previous : rule.rest;
    });
}

/// Mirrored rather than averaged, so that it stays uniform.
Table symmetricRules(int species, Seed seed) {
    const Table drawn = randomRules(species, seed);
    return Table::generate(species, species, [&](int a, int b) { return drawn.at(std::min(a, b), std::max(a, b)); });
}

constexpr std::array<Generator, 6> generators{{
    {{QT_TRANSLATE_NOOP("Label", "Random")},
     {QT_TRANSLATE_NOOP("Label", "Every cell is drawn from -1 to 1.")},
     randomRules},
    {{QT_TRANSLATE_NOOP("Label", "Random and symmetric")},
     {QT_TRANSLATE_NOOP("Label", "Each pair feels the same both ways, so the world settles.")},
     symmetricRules},
    {{QT_TRANSLATE_NOOP("Label", "Chase")},
     {QT_TRANSLATE_NOOP("Label", "Each species is drawn to the next, which flees it.")},
     [](int species, Seed /*seed*/) { return chaseRules(species); }},
    {{QT_TRANSLATE_NOOP("Label", "Ring")},
     {QT_TRANSLATE_NOOP("Label", "Each species is drawn only to the next.")},
     [](int species, Seed /*seed*/) { return inCircle(species, {.own = 0, .next = 1, .previous = 0, .rest = 0}); }},
    {{QT_TRANSLATE_NOOP("Label", "Chains")},
     {QT_TRANSLATE_NOOP("Label", "Each species clumps, holds on to its two neighbours and repels the rest.")},
     [](int species, Seed /*seed*/) {
         return inCircle(species, {.own = 1, .next = 0.2, .previous = 0.2, .rest = -1});
     }},
    {{QT_TRANSLATE_NOOP("Label", "Snakes")},
     {QT_TRANSLATE_NOOP("Label", "Each species clumps and follows the next.")},
     [](int species, Seed /*seed*/) {
         return inCircle(species, {.own = 1, .next = 0.25, .previous = 0, .rest = -0.15});
     }},
}};

} // namespace

std::span<const Generator> ruleGenerators() {
    return generators;
}

Table chaseRules(int species) {
    Table rules = inCircle(species, {.own = 0, .next = 1, .previous = -1, .rest = 0});
    if (species == 2) {
        rules.at(1, 0) = -1; // Here the next is also the previous.
    }
    return rules;
}

} // namespace lifebench::particles
