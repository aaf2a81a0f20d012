#pragma once

#include "core/statistics/groups.h"

#include <QStringList>

namespace lifebench {

/// Leaves out the last row of the `text` if it is called a total or a mean, and is that of the rows above it.
/// The `cells` were read from that text in order; those of a row are one for each `wide` column, or else one.
void dropSummaryRow(std::vector<lab::Observation>& cells, const QStringList& wide, const QString& text,
                    QStringList& notices);

} // namespace lifebench
