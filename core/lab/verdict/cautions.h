#pragma once

#include "core/lab/verdict/judgement.h"
#include "core/lab/verdict/verdict.h"

namespace lifebench::lab {

/// What limits a verdict that has its panels, the gravest first. There is a judgement for each of those panels.
std::vector<Caution> cautionsOf(const Findings& findings, const Verdict& verdict,
                                const std::vector<Judgement>& judgements);

} // namespace lifebench::lab
