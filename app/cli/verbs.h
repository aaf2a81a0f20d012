#pragma once

#include "app/command_line.h"

#include <QCoreApplication>

namespace lifebench {

/// The translation context of the command line's help and messages.
class Cli {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Cli)
};

Command runVerb();
Command convertVerb();
Command evaluateVerb();
Command experimentVerb();
Command analyzeVerb();
Command mergeVerb();
Command statsVerb();
Command screenVerb();
Command atlasVerb();
Command duelVerb();
Command lessonVerb();
Command presetsVerb();
Command parametersVerb();

} // namespace lifebench
