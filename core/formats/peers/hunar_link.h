#pragma once

// The web page of hunar4321/particle-life draws its rules from the seed in its address: particle_life.html#SEED.

#include "core/formats/own/opened.h"

namespace lifebench {

/// Whether the text is such a link, alone or in a short note or a shortcut file.
bool isHunarLink(const QString& text);

/// `seed` is that of the start, not of the rules. Throws InputError unless there is one link, with a seed.
Opened importHunarLink(const QString& text, Seed seed);

} // namespace lifebench
