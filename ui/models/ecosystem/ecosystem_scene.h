#pragma once

#include "core/models/ecosystem/genome.h"
#include "core/models/ecosystem/organism.h"
#include "core/run/preset.h"
#include "ui/view/scene.h"

namespace lifebench::ecosystem {

/// Families of like hue differ a little in shade.
QColor familyColor(float hue, OrganismId family);

/// The two kinds of grazer are the family's colour and a paler one. Mouths are white.
QColor kindColor(const QColor& family, std::uint32_t kind);

/// A frame of an ecosystem in the look of `preset`. It may be made on any thread.
Scene sceneOf(const Frame& anyFrame, const Preset& preset);

/// The organism that one of such a scene's individuals is part of.
OrganismId ownerOf(const Scene& scene, std::size_t individual);

} // namespace lifebench::ecosystem
