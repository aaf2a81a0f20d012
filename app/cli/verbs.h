#pragma once

#include "app/command_line.h"
#include "core/lab/comparison.h"

#include <QCoreApplication>

namespace lifebench {

/// The translation context of the command line's help and messages.
class Cli {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Cli)
};

/// Says on standard error what the first comparisons found.
void printVerdicts(const std::vector<lab::Comparison>& comparisons, Better better);

Command runVerb();
Command convertVerb();
Command evaluateVerb();
Command experimentVerb();
Command mergeVerb();
Command statsVerb();
Command screenVerb();
Command presetsVerb();
Command parametersVerb();

} // namespace lifebench
