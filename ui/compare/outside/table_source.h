#pragma once

#include "core/formats/lab/outside/observation_table.h"
#include "core/formats/lab/outside/table_shape.h"

namespace lifebench::lab {

/// A table from elsewhere, and how it is to be read.
struct TableSource {
    QString name;
    QString text;
    TableShape shape;
    TableReading reading;
    bool isAdded = false; ///< To the experiment on show.
};

} // namespace lifebench::lab
