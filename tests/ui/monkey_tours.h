#pragma once

#include "tests/ui/monkey.h"

namespace lifebench::testing {

/// Places that are all entered from one world.
struct Tour {
    QString name;
    Preset world;
    Step steps = 1; ///< Taken before each place is entered.
    bool withDocks = false;
    QList<Place> places{};
};

/// Between them they have every window, dialog and mode.
const QList<Tour>& allTours();

/// A place for each dock.
QList<Place> docksOf(const Workspace& workspace);

} // namespace lifebench::testing
