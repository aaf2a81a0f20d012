#pragma once

#include "core/models/floys/flock.h"
#include "ui/view/scene.h"

namespace lifebench::floys {

/// The colour of the locals that descend from one founder.
QRgb familyColor(std::uint32_t family, const Look& look);

/// From 1 as a generation is born, down to 0 about a second later. The founders are not born, so it is 0 for them.
float freshnessOf(const FlockFrame& frame);

/// Each Floy as a dot with a tail, each stranger in a disc that fades with its energy, and the walls.
/// The first marks are the Floys, by id.
Scene flockScene(const FlockFrame& frame, const Parameters& view);

} // namespace lifebench::floys
