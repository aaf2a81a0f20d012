#pragma once

#include "core/lab/verdict/findings.h"

#include <QColor>

namespace lifebench::lab {

// In each list no two colours are alike. A method, or any other choice of a parameter, has its own in every study; if
// several arms make that choice, the first has it. An arm of an outside table goes by its label.

QList<QColor> groupColors(const Findings& findings);
QList<QColor> factorColors(const Experiment& experiment, std::size_t factor);

} // namespace lifebench::lab
