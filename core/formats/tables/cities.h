#pragma once

#include "core/run/preset.h"

namespace lifebench {

/// The places that a travelling salesman visits.
struct Cities {
    Table places;            ///< A row of x and y for each.
    bool roundsLegs = false; ///< As TSPLIB does.
};

bool isTsplib(const QString& text);

/// Reads a TSPLIB file or a table of x and y, and adds to the `notices`. Throws InputError, naming the line.
Cities citiesFromText(const QString& text, QStringList& notices);
/// The same for a file. The error lacks the path.
Cities readCities(const QString& path, QStringList& notices);

/// `preset` as the problem `tsp` on these cities. Throws InputError if it is of another model, or refuses them.
Preset withCities(Preset preset, const Cities& cities);

} // namespace lifebench
