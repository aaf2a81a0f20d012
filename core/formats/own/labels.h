#pragma once

// A name or note that came with the program must not outlive what it describes. A user's own always stay.

#include "core/lab/experiment/experiment.h"

namespace lifebench {

/// `now`, which was made from `before`. Where it has left the world of a built-in preset, it loses that preset's note,
/// and is called after its model or its problem instead.
Preset relabelled(Preset now, const Preset& before);

inline Preset relabelled(const Preset& preset) {
    return relabelled(preset, preset);
}

/// The same for the world that its arms vary, and for a ready study that has been changed.
lab::Experiment relabelled(lab::Experiment experiment);

} // namespace lifebench
