#pragma once

#include "core/base/random.h"
#include "core/base/table.h"
#include "core/base/text.h"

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
