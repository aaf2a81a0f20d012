#pragma once

#include "core/lab/verdict/stock.h"
#include "core/support/folder_lock.h"

namespace lifebench {

/// What an experiment's folder holds.
struct StoredExperiment {
    lab::Experiment experiment;
    Shard shard;
    lab::Results results;
    lab::Looks looks{};
    QStringList notices{}; ///< What the user should know about damage to the folder.
    lab::Tuning tuning{};

    static StoredExperiment of(lab::Study study, Shard shard = {}, QStringList notices = {}) {
        return {std::move(*study.experiment), shard,
                std::move(study.results),     std::move(study.looks),
                std::move(notices),           std::move(study.tuning)};
    }
    [[nodiscard]] lab::Study study() const { return {experiment, results, {}, looks, tuning}; }
    [[nodiscard]] lab::Tally tally() const { return lab::tallyOf(study(), shard); }

    /// The shard's reported runs that have not finished.
    [[nodiscard]] std::vector<std::size_t> missingRuns() const;
};

/// Whether `path` is the folder of an experiment, or the experiment.json in one. If so, it returns the folder.
std::optional<QString> experimentFolderAt(const QString& path);

/// Reads a folder without changing it. Throws InputError, naming the file.
/// For a folder of the first release this takes a while: see migratedLines.
StoredExperiment readExperimentFolder(const QString& folder, const Interrupt& interrupt = {});

/// Joins shards. Throws InputError, naming those that are missing, unfinished or of another experiment.
StoredExperiment mergeShards(const QStringList& folders);

/// What a folder may already hold: the same experiment, or any that the new one extends.
enum class Takeover : std::uint8_t { Resume, Extend };

/// A folder that an experiment is run into. Each run is appended to a journal as it finishes, so a kill at any
/// moment loses only the runs under way. No intact line ever leaves it, even if its run is no longer asked for.
class ExperimentFolder {
public:
    /// Creates the folder, or takes up what it holds. Throws InputError, having touched nothing, if it holds
    /// another experiment or shard, or is in use.
    ExperimentFolder(const QString& path, const lab::Experiment& experiment, Shard shard = {},
                     Takeover takeover = Takeover::Resume, const Interrupt& interrupt = {});

    [[nodiscard]] const StoredExperiment& stored() const { return m_stored; }
    /// The result of one of the errandsOf what is stored.
    void add(const lab::Errand& errand, const std::shared_ptr<const lab::RunResult>& result);
    /// The same as a journal's line. It counts once stock is taken. Throws InputError if it is damaged.
    void addLine(const QByteArray& line);
    /// Adds those runs of another folder's study that this one lacks, with the looks that they had there.
    void takeOver(const lab::Study& known);
    /// Takes the study on as far as its finished runs allow.
    void takeStock();

    /// Writes the tables and the verdict, and puts the journal in order, so that a finished folder always has the same
    /// bytes. Tables with runs that the journal has lost stay as they are until all runs have finished.
    void writeTables(const lab::Question& question = {});

private:
    QString m_path;
    QString m_journal;
    StoredExperiment m_stored;
    lab::RunPool m_pool;
    std::size_t m_onlyCopyRows = 0; ///< The rows of runs.csv, if it lists runs that the journal has lost.
    std::optional<FolderLock> m_lock;
};

/// Writes all of `stored` into a folder, under the same conditions as ExperimentFolder.
void writeExperimentFolder(const QString& path, const StoredExperiment& stored, Takeover takeover = Takeover::Resume);

} // namespace lifebench
