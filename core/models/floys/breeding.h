#pragma once

#include "core/models/floys/flock_settings.h"

namespace lifebench::floys {

/// The next of the flock's numbered random streams.
Random nextDraw(Flock& flock, Seed seed);

/// Draws each gene afresh with this probability.
void redrawGenes(Genes& genes, double probability, Random& random);

/// Puts the stranger, the last Floy, at a random point of the border with its energy restored.
void enterStranger(Flock& flock, const FlockSettings& settings, Random random);

/// Each score less the flock's lowest and scaled to a mean of 100, and then the two weighted and added.
std::vector<double> fitnessOf(const std::vector<Heredity>& locals, const FlockSettings& settings);

/// Ends the generation. Survivors keep their bodies, and children take over the others where they are.
void breed(Flock& flock, const FlockSettings& settings, Seed seed);

} // namespace lifebench::floys
