#pragma once

#include "core/lab/verdict/verdict.h"

namespace lifebench::lab {

/// How far the contest falls short of a fair one. Those that do not apply have no text.
std::vector<Caution> fairnessCautions(const Findings& findings, const Verdict& verdict);

} // namespace lifebench::lab
