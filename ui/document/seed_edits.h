#pragma once

#include "ui/document/document.h"
#include "ui/widgets/dice.h"

namespace lifebench {

/// An undo step that restarts the run.
inline void setSeed(Document& document, Seed seed) {
    Preset next = document.preset();
    next.seed = seed;
    document.edit(Document::tr("Change the seed"), next);
}

/// One that is short enough to read out to a class.
inline void takeNewSeed(Document& document) {
    setSeed(document, dice().bounded(10'000'000U));
}

} // namespace lifebench
