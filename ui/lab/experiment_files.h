#pragma once

#include "core/formats/lab/experiment_folder.h"

class QWidget;

namespace lifebench::lab {

class Analysis;
struct ArmChoice;

/// An experiment's folder with its finished runs, or a file that describes one. Throws InputError.
StoredExperiment readExperiment(const QString& path, const Interrupt& interrupt = {});

/// Does `exportAll` under a progress dialog, and shows any failure. Returns whether all was written.
bool exportWithProgress(QWidget* parent, const Analysis& analysis, const ArmChoice& choice, const QString& folder);

} // namespace lifebench::lab
