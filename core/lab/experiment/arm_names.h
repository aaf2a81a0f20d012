#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// Names are either translated words, as in "Tournament size 5", or what is typed on the command line, as in
/// "tournament_size=5". A name that the user gave is used either way.
enum class Naming : std::uint8_t { Words, Keys };

QString levelName(const Experiment& experiment, std::size_t factor, std::size_t level, Naming naming = Naming::Words);
QString groupName(const Experiment& experiment, std::size_t group, Naming naming = Naming::Words);

/// Empty unless there are two factors or more.
QString panelName(const Experiment& experiment, std::size_t panel, Naming naming = Naming::Words);
QString armName(const Experiment& experiment, std::size_t arm, Naming naming = Naming::Words);

/// What a factor varies, with its unit.
QString factorTitle(const Experiment& experiment, std::size_t factor);

/// A metric's name where it stands alone: "Distance: best".
QString metricTitle(const MetricSpec& metric);

/// The items one after the other, as the language lists them.
QString listOf(const QStringList& items);

/// The same, but a long list loses its middle.
QString shortList(const QStringList& items);

} // namespace lifebench::lab
