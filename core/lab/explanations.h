#pragma once

#include "core/lab/arm_names.h"
#include "core/lab/findings.h"

namespace lifebench::lab {

/// The text, after the names of the panels for which it holds, if they have any.
QString aboutPanels(const Findings& findings, const std::vector<std::size_t>& panels, const QString& text,
                    Naming naming);

/// Whether the order of the arms survives the audit. Empty unless the audited metric is what was compared.
QStringList auditSentences(const Findings& findings, Naming naming);

/// Whether selection pressure accounts for the order. Empty where it was not measured, or the arms do not differ.
QStringList pressureSentences(const Findings& findings, Naming naming);

} // namespace lifebench::lab
