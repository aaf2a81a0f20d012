#pragma once

#include "core/lab/verdict/judgement.h"
#include "core/lab/verdict/verdict.h"

namespace lifebench::lab {

// Both take a verdict that has its panels, and a judgement for each of those.

/// Where the order of a panel goes with how hard its arms select.
std::vector<Explanation> explanationsOf(const Findings& findings, const Verdict& verdict,
                                        const std::vector<Judgement>& judgements);

/// Where the champions were scored again, by the audit or in tests, and there are claims on the main metric: the
/// subject says that the order holds there too, or a caution says how it does not.
void confirmByRescoring(Verdict& verdict, const Findings& findings, const std::vector<Judgement>& judgements);

} // namespace lifebench::lab
