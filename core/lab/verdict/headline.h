#pragma once

#include "core/lab/verdict/judgement.h"
#include "core/lab/verdict/verdict.h"

namespace lifebench::lab {

/// The one sentence over a ranked table whose arms are settled: that of a panel, or with none, that over all.
QString headlineOf(const Findings& findings, std::optional<std::size_t> panel, const PanelVerdict& table,
                   const Judgement& judgement);

/// What was compared, after how much, and which way is better.
QString subjectOf(const Findings& findings);

} // namespace lifebench::lab
