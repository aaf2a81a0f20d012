#pragma once

#include "core/lab/verdict/judgement.h"
#include "core/lab/verdict/verdict.h"

namespace lifebench::lab {

// Both take a verdict that has its panels, and a judgement for each of those.

/// Where the order of a panel goes with how hard its arms select.
std::vector<Explanation> explanationsOf(const Findings& findings, const Verdict& verdict,
                                        const std::vector<Judgement>& judgements);

/// A line for each way in which the audit weakens the claims. Nothing unless there are claims on the audited metric.
std::optional<QStringList> auditDoubts(const Findings& findings, const Verdict& verdict,
                                       const std::vector<Judgement>& judgements);

} // namespace lifebench::lab
