#pragma once

#include "core/formats/lab/experiment_folder.h"
#include "ui/compare/outside/table_source.h"

class QWidget;

namespace lifebench::lab {

class Analysis;
struct ArmChoice;

/// An experiment's folder with its finished runs, or a file that describes one. Throws InputError.
StoredExperiment readExperiment(const QString& path, const Interrupt& interrupt = {});

/// A study, or else a table whose columns have yet to be chosen.
struct OpenedStudy {
    Study study{};
    QString folder{}; ///< Where its further runs belong. Empty if they need a new one.
    std::optional<TableSource> source{};
    QStringList notices{};
};

/// What readExperiment reads, the folder of a study with an outside table, or such a table itself. Throws InputError.
OpenedStudy openStudy(const QString& path, const Interrupt& interrupt = {});

/// Does `exportAll` under a progress dialog, and shows any failure. Returns whether all was written.
bool exportWithProgress(QWidget* parent, const Analysis& analysis, const ArmChoice& choice, const QString& folder);

} // namespace lifebench::lab
