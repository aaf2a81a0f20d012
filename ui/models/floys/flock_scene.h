#pragma once

#include "core/models/floys/flock.h"
#include "ui/view/scene.h"

namespace lifebench::floys {

/// Each Floy as a dot with a tail, each stranger in a disc that fades with its energy, and the walls.
/// The first marks are the Floys, by id.
Scene flockScene(const FlockFrame& frame, const Parameters& view);

} // namespace lifebench::floys
