#pragma once

#include "ui/models/creatures/inspection.h"

namespace lifebench::creatures {

/// The inspected body's parents, its line of ancestors, and what differs from its parent, as HTML.
QString familyReport(const Inspection& inspection);

/// The audit of a valid body, as HTML.
QString auditReport(const Genome& genome, const Conditions& conditions);

} // namespace lifebench::creatures
