#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

// The ground on which champions are bred, and that on which they are tested.

/// The parameters that choose one random landscape of many alike.
const QStringList& landscapeKeys();

/// The one of those that the world uses. May be empty.
QString landscapeKeyOf(const Preset& world);

/// The value of such a key in the repeat that has this seed. Neighbouring seeds get values that lie far apart.
double landscapeOfRepeat(Seed seed);

/// Whether a parameter of a model that can evolve says what is scored, and not how the method works.
bool setsTheTask(const ParameterTable& table, const QString& key);

/// Each setting under which a champion from `home` is tested.
std::vector<Preset> testGrounds(const std::vector<Factor>& tests, const Preset& home);

/// Whether some arm is tested on ground that it was bred on.
bool testsOnKnownGround(const Experiment& experiment);

/// Throws InputError unless the landscape of each repeat and the tests can be had, and mean what they say.
void checkGrounds(const Experiment& experiment);

} // namespace lifebench::lab
