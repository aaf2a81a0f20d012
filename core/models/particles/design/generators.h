#pragma once

#include "core/support/random.h"
#include "core/support/table.h"
#include "core/support/translatable.h"

#include <span>

namespace lifebench::particles {

/// A way to fill the rule table.
struct Generator {
    Label name;
    Label help;
    Table (*rules)(int species, Seed seed);
};

std::span<const Generator> ruleGenerators();

/// Each species is drawn to the next, which flees it.
Table chaseRules(int species);

} // namespace lifebench::particles
