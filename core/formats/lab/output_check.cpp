#include "core/formats/lab/output_check.h"

#include "core/support/files.h"

#include <QDir>

namespace lifebench {
namespace {

/// A folder is of this kind if it holds `sign` and one of `proofs`. A lone experiment.json is only a design.
struct FolderKind {
    QString sign;
    QStringList proofs;
    QStringList files;
};

const std::vector<FolderKind>& folderKinds() {
    static const std::vector<FolderKind> kinds{
        {"experiment.json",
         {"journal.txt", "runs.csv"},
         {"experiment.json", "journal.txt*", "shard.txt", "runs.csv", "series.csv", "tests.csv", "verdict.json",
          "champions.json", "tuned.csv", "tuning.csv", "untuned.csv"}},
        {"atlas.journal", {"atlas.journal"}, {"atlas.journal*", "atlas.csv", "elites.json", "cell-*.json"}},
        {"screening.journal", {"screening.journal"}, {"screening.journal*"}},
        {"screening.txt", {"ranking.csv"}, {"screening.txt", "ranking.csv", "rank-*.json"}}};
    return kinds;
}

/// The patterns of the names that belong to the results in this folder.
QStringList ownNames(const QDir& folder) {
    QStringList names;
    for (const FolderKind& kind : folderKinds()) {
        if (folder.exists(kind.sign) &&
            std::ranges::any_of(kind.proofs, [&](const QString& name) { return folder.exists(name); })) {
            names << kind.files;
        }
    }
    return names;
}

QFileInfoList filesNamed(const QDir& folder, const QStringList& patterns) {
    return patterns.isEmpty() ? QFileInfoList() : folder.entryInfoList(patterns, QDir::Files);
}

bool belongsToResults(const QFileInfo& file) {
    return QDir::match(ownNames(file.dir()), file.fileName());
}

/// An input, and with it the rest of the results that it is or belongs to.
QStringList filesReadBy(const FileUse& input) {
    const QFileInfo given(input.path);
    if (!given.isDir() && !belongsToResults(given)) {
        return given.isFile() ? QStringList{input.path} : QStringList();
    }
    const QDir folder = given.isDir() ? QDir(input.path) : given.dir();
    QStringList paths;
    for (const QFileInfo& file : filesNamed(folder, ownNames(folder) << "experiment.json")) {
        paths << file.filePath();
    }
    return paths;
}

/// For a folder, those of its files that results could replace.
std::vector<FileUse> filesWrittenBy(const FileUse& output) {
    if (!output.isFolder()) {
        return {output};
    }
    QStringList patterns{"summary.csv", "ranks.csv", "tables.tex", "iohanalyzer.csv"};
    for (const FolderKind& kind : folderKinds()) {
        patterns << kind.files;
    }
    const QStringList continued =
        output.content == Content::ContinuedResults ? ownNames(output.path) << "experiment.json" : QStringList();
    std::vector<FileUse> files;
    for (const QFileInfo& file : filesNamed(output.path, patterns)) {
        if (!QDir::match(continued, file.fileName())) {
            files.push_back({file.filePath(), file.filePath()});
        }
    }
    return files;
}

void checkAgainstInputs(const FileUse& output, const std::vector<FileUse>& inputs) {
    for (const QFileInfo& file : {QFileInfo(output.path), QFileInfo(resolvedPath(output.path))}) {
        if (belongsToResults(file)) {
            throw InputError(
                Core::tr("%1: it belongs to the results in %2; choose another name").arg(output.path, file.path()));
        }
    }
    for (const FileUse& input : inputs) {
        const bool goesOn = output.content != Content::Other && output.content == input.content;
        for (const QString& path : goesOn ? QStringList() : filesReadBy(input)) {
            if (isSameFile(path, output.path)) {
                throw InputError(
                    Core::tr("%1 and %2 name the same file, and an input would be lost; choose another name")
                        .arg(path == input.path ? input.name : path, output.name));
            }
        }
    }
}

} // namespace

Content contentOf(const Opened& opened) {
    if (opened.ruleTable) {
        return Content::RuleTable;
    }
    if (opened.imported || opened.experiment || opened.isPart()) {
        return Content::Other;
    }
    return opened.run ? Content::Run : !opened.isGenomeFile() ? Content::Preset : Content::Population;
}

void refuseReplacing(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        for (const FileUse& earlier : std::ranges::subrange(outputs.begin(), output)) {
            if (isSameFile(earlier.path, output->path)) {
                throw InputError(Core::tr("%1 and %2 name the same file").arg(earlier.name, output->name));
            }
        }
        for (const FileUse& file : filesWrittenBy(*output)) {
            checkAgainstInputs(file, inputs);
        }
    }
}

} // namespace lifebench
