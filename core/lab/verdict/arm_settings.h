#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// Whether a metric is on the scale of whatever each run scores, so that it means nothing beside another task's.
bool isOwnScore(const MetricSpec& metric);

/// Whether a parameter of a model that can evolve says what is scored, and not how the method works.
bool setsTheTask(const ParameterTable& table, const QString& key);

/// Those of them that count, as `key=value`.
QStringList taskSettings(const Preset& preset);

/// The same for the settings that say how parents and survivors are chosen.
QStringList selectionSettings(const Preset& preset);

/// The key of its selection method. Empty if it does not evolve.
QString selectionOf(const Preset& preset);

} // namespace lifebench::lab
