#include "core/formats/lab/experiment_folder.h"

#include "core/formats/lab/experiment_tables.h"
#include "core/formats/lab/journal.h"
#include "core/formats/open.h"
#include "core/formats/own/experiment_file.h"
#include "core/support/files.h"
#include "core/text/text_decoding.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace lifebench {
namespace {

constexpr const char* settingsName = "experiment.json";
constexpr const char* journalName = "journal.txt";
constexpr const char* shardName = "shard.txt";

/// The first setting in which two experiments differ, or nothing. Names, notes and looks do not count.
QString differenceBetween(const lab::Experiment& first, const lab::Experiment& second) {
    const QJsonObject a = experimentToJson(first);
    const QJsonObject b = experimentToJson(second);
    for (const QString& key : a.keys() + b.keys()) {
        if (a[key] != b[key] && !QStringList{"name", "notes", "view"}.contains(key)) {
            return key;
        }
    }
    return {};
}

void checkTakeOver(const QString& path, const lab::Experiment& experiment, Shard shard) {
    const QDir folder(path);
    if (!folder.exists(settingsName)) {
        for (const char* name : {journalName, "runs.csv", "series.csv", "tests.csv"}) {
            if (folder.exists(name)) {
                throw InputError(
                    Core::tr("%1: it holds a %2 but no experiment; choose another folder").arg(path, name));
            }
        }
        return;
    }
    const StoredExperiment there = readExperimentFolder(path);
    const QString difference =
        there.shard == shard ? differenceBetween(there.experiment, experiment) : QStringLiteral("shard");
    if (!difference.isEmpty()) {
        throw InputError(Core::tr("%1: it holds a different experiment (\"%2\" differs); choose another folder")
                             .arg(path, difference));
    }
}

} // namespace

Shard Shard::fromText(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d{1,7})/(\d{1,7})\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const Shard shard{match.captured(1).toUInt(), match.captured(2).toUInt()};
    if (shard.index >= shard.count) {
        throw InputError(Core::tr("the shard \"%1\" must be I/N, with I from 0 to N - 1").arg(excerpt(text)));
    }
    return shard;
}

std::vector<std::size_t> StoredExperiment::missingRuns() const {
    std::vector<std::size_t> missing;
    for (std::size_t run = 0; run < results.size(); ++run) {
        if (shard.holds(run) && !results[run]) {
            missing.push_back(run);
        }
    }
    return missing;
}

std::optional<QString> experimentFolderAt(const QString& path) {
    const QFileInfo info(path);
    const QDir folder = info.fileName() == settingsName ? info.dir() : QDir(path);
    return !path.isEmpty() && folder.exists(settingsName) && (info.isDir() || folder.exists(journalName))
               ? std::optional(folder.path())
               : std::nullopt;
}

StoredExperiment readExperimentFolder(const QString& folder) {
    const QDir files(folder);
    if (!files.exists(settingsName)) {
        throw InputError(Core::tr("%1: it is not an experiment's folder, having no %2").arg(folder, settingsName));
    }
    const std::optional<lab::Experiment> experiment = openPreset(files.filePath(settingsName)).experiment;
    return atPlace(folder, [&] {
        if (!experiment) {
            throw InputError(Core::tr("its %1 is not an experiment").arg(settingsName));
        }
        experiment->check();
        const Shard shard = files.exists(shardName) ? Shard::fromText(readText(files.filePath(shardName))) : Shard();
        return StoredExperiment{*experiment, shard, readJournal(files.filePath(journalName), *experiment)};
    });
}

StoredExperiment mergeShards(const QStringList& folders) {
    StoredExperiment merged = readExperimentFolder(folders.front());
    const std::size_t count = std::exchange(merged.shard, {}).count;
    std::map<std::size_t, QString> folderOf;
    QStringList faults;
    for (const QString& folder : folders) {
        const StoredExperiment part = readExperimentFolder(folder);
        const QString difference =
            part.shard.count == count ? differenceBetween(merged.experiment, part.experiment) : QStringLiteral("shard");
        if (!difference.isEmpty()) {
            faults << Core::tr("%1 does not match %2 (\"%3\" differs)").arg(folder, folders.front(), difference);
            continue;
        }
        if (!folderOf.emplace(part.shard.index, folder).second) {
            faults
                << Core::tr("%1 and %2 are both shard %3").arg(folderOf[part.shard.index], folder, part.shard.text());
        } else if (!part.missingRuns().empty()) {
            faults << Core::tr("shard %1 in %2 is unfinished, with runs to go: %3")
                          .arg(part.shard.text(), folder, QString::number(part.missingRuns().size()));
        }
        for (std::size_t run = part.shard.index; run < part.results.size(); run += count) {
            merged.results[run] = part.results[run];
        }
    }
    constexpr qsizetype mostFaults = 20;
    for (std::size_t index = 0; index < count && faults.size() < mostFaults; ++index) {
        if (!folderOf.contains(index)) {
            faults << Core::tr("shard %1 is missing").arg(Shard{index, count}.text());
        }
    }
    if (!faults.isEmpty()) {
        throw InputError(faults.join("; "));
    }
    return merged;
}

ExperimentFolder::ExperimentFolder(const QString& path, const lab::Experiment& experiment, Shard shard)
    : m_path(path), m_stored{experiment, shard, {}}, m_lock(QDir(path).filePath(".lock")),
      m_journal(QDir(path).filePath(journalName)) {
    checkTakeOver(path, experiment, shard);
    const QDir folder(path);
    if (path.isEmpty() || !QDir().mkpath(path)) {
        throw InputError(Core::tr("%1: the folder cannot be made").arg(path));
    }
    m_lock.setStaleLockTime(0); // A lock goes stale only when its process is gone.
    if (!m_lock.tryLock(0)) {
        if (m_lock.error() == QLockFile::UnknownError) {
            throw Error(Core::tr("%1: cannot be written: %2").arg(path, Core::tr("the disk may be full")));
        }
        throw InputError(
            m_lock.error() == QLockFile::LockFailedError
                ? Core::tr(
                      "%1: another run is using it; give each shard its own folder, or delete .lock there if that run is gone")
                      .arg(path)
                : Core::tr("%1: cannot be written: %2").arg(path, Core::tr("permission is denied")));
    }
    if (!folder.exists(settingsName)) {
        QFile::remove(folder.filePath(shardName));
        if (shard != Shard()) {
            writeFile(folder.filePath(shardName), shard.text().toLatin1() + '\n');
        }
        writeFile(folder.filePath(settingsName), experimentFile(experiment));
    }
    m_stored.results = readJournal(m_journal.fileName(), experiment);
    rewriteJournal(); // Drops a line that a kill cut short.
}

void ExperimentFolder::rewriteJournal() {
    QByteArray lines;
    for (const auto& result : m_stored.results) {
        lines += result ? journalLine(*result) : QByteArray();
    }
    m_journal.close();
    writeFile(m_journal.fileName(), lines);
}

void ExperimentFolder::add(std::shared_ptr<const lab::RunResult> result) {
    const QByteArray line = journalLine(*result);
    if ((!m_journal.isOpen() && !m_journal.open(QIODevice::Append)) || m_journal.write(line) != line.size() ||
        !m_journal.flush()) {
        throw Error(Core::tr("%1: cannot be written: %2").arg(m_journal.fileName(), m_journal.errorString()));
    }
    const std::size_t run = result->run;
    m_stored.results[run] = std::move(result);
}

void ExperimentFolder::writeTables() {
    const auto& [experiment, shard, results] = m_stored;
    const QDir folder(m_path);
    rewriteJournal();
    writeFile(folder.filePath("runs.csv"), runsCsv(experiment, results));
    writeFile(folder.filePath("series.csv"), seriesCsv(experiment, results));
    // Tests are made once, at the end, on everything.
    const bool complete = lab::finishedCount(results) == results.size();
    writeFile(folder.filePath("tests.csv"),
              testsCsv(complete ? lab::compareArms(experiment, results) : std::vector<lab::Comparison>()));
}

void writeExperimentFolder(const QString& path, const StoredExperiment& stored) {
    ExperimentFolder folder(path, stored.experiment, stored.shard);
    for (const auto& result : stored.results) {
        if (result) {
            folder.add(result);
        }
    }
    folder.writeTables();
}

} // namespace lifebench
