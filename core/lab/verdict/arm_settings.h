#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// Whether a metric is on the scale of whatever each run scores, so that it means nothing beside another task's.
bool isOwnScore(const Experiment& experiment, const QString& metric);

/// The settings that say what is scored, as `key=value`.
QStringList taskSettings(const Preset& preset);

/// Those that decide when a problem counts as solved.
QStringList solvingSettings(const Preset& preset);

/// The same for the settings that say how parents and survivors are chosen.
QStringList selectionSettings(const Preset& preset);

/// The key of its selection method. Empty if it has none.
QString selectionOf(const Preset& preset);

/// What tells its method from others, whatever their settings. Empty if it does not evolve.
QString methodOf(const Preset& preset);

} // namespace lifebench::lab
