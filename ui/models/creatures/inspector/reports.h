#pragma once

#include "ui/models/creatures/inspector/inspection.h"

namespace lifebench::creatures {

/// The ancestor of the inspected body that has this id, if its genome is still known. `lineage` may be null.
CreaturePtr ancestorOf(const Inspection& inspection, const Lineage* lineage, std::int64_t id);

/// The inspected body's parents, its line of ancestors, and what differs from its parent, as HTML. Each ancestor that
/// is still known links to `#` and its id.
QString familyReport(const Inspection& inspection, const Lineage* lineage);

/// The quantities that a fitness formula can name, as HTML.
QString gaitReport(const Recording& recording);

/// The audit of a valid body, as HTML.
QString auditReport(const Genome& genome, const Conditions& conditions);

} // namespace lifebench::creatures
