#pragma once

#include "core/models/creatures/breeder.h"
#include "core/run/run.h"

namespace lifebench::testing {

inline creatures::Lineage lineageOf(const Run& run) {
    return static_cast<const creatures::CreatureFrame&>(*run.simulation().frame()).population;
}

} // namespace lifebench::testing
