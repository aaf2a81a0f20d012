#include "core/formats/lab/study_folder.h"

#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/outside/outside_table_file.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/support/files.h"
#include "core/text/text_decoding.h"

#include <QDir>

namespace lifebench {
namespace {

constexpr const char* outsideTableName = "outside-table.json";

} // namespace

std::optional<QString> studyFolderAt(const QString& path) {
    const QFileInfo info(path);
    const QDir folder = info.fileName() == outsideTableName ? info.dir() : QDir(path);
    return !path.isEmpty() && folder.exists(outsideTableName) ? std::optional(folder.path()) : experimentFolderAt(path);
}

std::shared_ptr<const lab::OutsideTable> outsideTableIn(const QString& folder) {
    const QString path = QDir(folder).filePath(outsideTableName);
    if (!QFile::exists(path)) {
        return nullptr;
    }
    return atPlace(path,
                   [&] { return std::make_shared<const lab::OutsideTable>(outsideTableFromFile(readText(path))); });
}

lab::Study readStudyFolder(const QString& folder, const Interrupt& interrupt, QStringList* notices) {
    lab::Study study{.table = outsideTableIn(folder)};
    if (!study.table || experimentFolderAt(folder)) {
        const StoredExperiment stored = readExperimentFolder(folder, interrupt);
        if (notices != nullptr) {
            *notices << stored.notices;
        }
        study = {stored.experiment, stored.results, study.table, stored.looks, stored.tuning};
    }
    return study;
}

void writeStudyFolder(const QString& folder, const lab::Findings& findings) {
    const lab::Study& study = findings.study;
    if (study.experiment) {
        writeExperimentFolder(folder, StoredExperiment::of(study));
    } else {
        requireNoExperimentIn(folder);
    }
    writeAnalysis(folder, findings);
    if (study.table) {
        writeFile(QDir(folder).filePath(outsideTableName), outsideTableFile(*study.table));
    }
}

void requireNoExperimentIn(const QString& folder) {
    if (experimentFolderAt(folder)) {
        throw InputError(
            Core::tr("%1: it holds an experiment, whose tests.csv would be replaced; choose another folder")
                .arg(folder));
    }
}

} // namespace lifebench
