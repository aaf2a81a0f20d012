#pragma once

#include "core/run/run.h"
#include "ui/charts/figure/figure.h"

namespace lifebench {

class ExportDialog;
class Session;

/// The world at the end of a saved run, and its rule matrix if it has one.
QList<Exhibit> exhibitsOf(const RunRecord& record);

/// Lets the dialog show the same of the session's run, as it stands.
void offerWorksheet(ExportDialog& dialog, const Session& session);

} // namespace lifebench
