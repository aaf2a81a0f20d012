#pragma once

#include "core/lab/verdict/findings.h"

namespace lifebench {

/// The folder, if `path` is one that holds an experiment or an outside table, or is the file that describes either.
std::optional<QString> studyFolderAt(const QString& path);

/// Null if the folder has none. Throws InputError, naming the file.
std::shared_ptr<const lab::OutsideTable> outsideTableIn(const QString& folder);

/// Reads the experiment, the outside table or both, without changing the folder. Throws InputError, naming the file.
lab::Study readStudyFolder(const QString& folder, const Interrupt& interrupt = {}, QStringList* notices = nullptr);

/// Writes a folder that readStudyFolder reads, with the files of writeAnalysis.
/// Throws InputError, having touched nothing, if the folder holds another experiment.
void writeStudyFolder(const QString& folder, const lab::Findings& findings);

/// Throws InputError if the tables of an experiment are there.
void requireNoExperimentIn(const QString& folder);

} // namespace lifebench
