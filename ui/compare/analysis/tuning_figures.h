#pragma once

#include "core/lab/verdict/findings.h"
#include "ui/charts/figure/figure.h"

namespace lifebench::lab {

/// How the candidates did against each tuned key. It has no charts until some have been judged.
Figure tuningFigure(const Findings& findings);

/// Each arm's runs with the settings that it was given, beside those with the tuned ones.
Figure beforeAndAfterFigure(const Findings& before, const Findings& after);

} // namespace lifebench::lab
