#pragma once

#include "ui/search/round.h"

class QWidget;

namespace lifebench::search {

// Each asks what it needs to know, and does the slow part in the background.

/// Writes the same folder as the command line.
void saveRound(QWidget* parent, const std::shared_ptr<Round>& round,
               const std::function<void(const QString&)>& onSaved);
/// A screening's scatter plot, or an atlas's progress.
void exportChartOf(QWidget* parent, const Round& round, const QString& title);
void exportHeatMap(QWidget* parent, const Atlas& atlas);
void exportPoster(QWidget* parent, const Atlas& atlas);

} // namespace lifebench::search
