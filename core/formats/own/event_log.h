#pragma once

#include "core/run/simulation.h"

namespace lifebench {

QJsonArray eventsToJson(const std::vector<Event>& events);

/// Throws InputError, naming the entry, unless the steps never fall and end by `lastStep`.
std::vector<Event> eventsFromJson(const QJsonArray& entries, Step lastStep);

} // namespace lifebench
