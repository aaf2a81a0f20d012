#pragma once

#include "core/formats/own/opened.h"
#include "core/run/job.h"

namespace lifebench {

struct RunRequest {
    std::optional<QString> populationPath{}; ///< A table or genome file that replaces the population.
    bool replays = false;                    ///< A saved run is rebuilt from its start, and checked against its state.
    QStringList setKeys{};                   ///< The parameters that the caller set. A `population` among them is kept.
};

/// A fresh run of what was opened, or the saved one with the changes to its preset logged as an edit.
Run runOf(Opened opened, const RunRequest& request, Job& job, QStringList& notices);

/// Its model, step, seed, hash and metrics, and what its model finds in them.
QJsonObject summaryOf(const Run& run);

/// The population as a genome file if its model has those and `path` does not end in .csv, and otherwise as a table.
QByteArray stateFile(const Run& run, const QString& path);

/// Throws InputError, with the reason, unless bestFile can be written under this name.
void requireBest(const Run& run, const QString& path);
/// The best individual so far, living or not, in the form of stateFile.
QByteArray bestFile(const Run& run, const QString& path);

/// What an interrupted run has reached goes under a name of its own: it must not pass for the whole, nor replace
/// the file that the user may have pressed Ctrl+C to protect. Returns the message.
QString keepInterrupted(const QString& wantedPath, const Run& run, std::optional<Step> stepsToGo);

} // namespace lifebench
