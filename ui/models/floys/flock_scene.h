#pragma once

#include "core/models/floys/flock.h"
#include "ui/view/scene.h"

namespace lifebench::floys {

/// Each Floy as a dot with a tail, each stranger in a disc that fades with its energy, and the walls.
/// The first marks are the Floys, by id.
Scene flockScene(const FlockFrame& frame, const Parameters& view);

/// The walls alone.
Scene emptyScene(const Vector& size, const Look& look);

} // namespace lifebench::floys
