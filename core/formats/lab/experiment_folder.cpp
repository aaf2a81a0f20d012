#include "core/formats/lab/experiment_folder.h"

#include "core/formats/lab/journal.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/champions_file.h"
#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/lab/reports/tuning_tables.h"
#include "core/formats/lab/reports/verdict_file.h"
#include "core/formats/open.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/reuse.h"
#include "core/support/files.h"
#include "core/support/packed.h"
#include "core/text/text_decoding.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace lifebench {
namespace {

constexpr const char* settingsName = "experiment.json";
constexpr const char* journalName = "journal.txt";
constexpr const char* shardName = "shard.txt";

/// Without what only names or shows it.
QJsonObject essenceOf(lab::Experiment experiment) {
    for (lab::Factor& factor : experiment.factors) {
        for (lab::Level& level : factor.levels) {
            level.name.clear();
        }
    }
    QJsonObject settings = experimentToJson(experiment);
    for (const char* key : {"name", "notes", "view"}) {
        settings.remove(key);
    }
    return settings;
}

/// The first setting in which two experiments differ, or nothing.
QString differenceBetween(const lab::Experiment& first, const lab::Experiment& second) {
    const QJsonObject a = essenceOf(first);
    const QJsonObject b = essenceOf(second);
    // Those that an extension may change come last.
    for (const QString& key :
         QStringList{"model", "engine", "seed", "steps", "evaluations", "audit", "parameters", "tune", "tune_keys",
                     "steered_by", "per_repeat", "test", "arms", "panels", "vary", "repeats"} +
             a.keys() + b.keys()) {
        if (key != u"parameters" && a[key] != b[key]) {
            return key;
        }
        if (const QString own =
                key == u"parameters" && a[key] != b[key] ? lab::differingParameter(first, second) : QString();
            !own.isEmpty()) {
            return key + u'.' + own;
        }
    }
    return {};
}

/// All but the results.
StoredExperiment readSettings(const QString& folder) {
    const QDir files(folder);
    if (!files.exists(settingsName)) {
        throw InputError(Core::tr("%1: it is not an experiment's folder, having no %2").arg(folder, settingsName));
    }
    std::optional<lab::Experiment> experiment = openPreset(files.filePath(settingsName)).experiment;
    return atPlace(folder, [&] {
        if (!experiment) {
            throw InputError(Core::tr("its %1 is not an experiment").arg(settingsName));
        }
        experiment->fillInMetrics();
        experiment->check();
        const Shard shard = files.exists(shardName) ? Shard::fromText(readText(files.filePath(shardName))) : Shard();
        return StoredExperiment{*experiment, shard, {}};
    });
}

void takeStockOf(StoredExperiment& stored, const lab::RunPool& pool) {
    lab::Study study = stored.study();
    lab::takeStock(study, pool, stored.shard);
    stored = StoredExperiment::of(std::move(study), stored.shard, stored.notices);
}

/// The number of runs in the folder's table, or 0 unless that is more than its journal has.
std::size_t rowsBeyond(const QDir& folder, const QByteArrayList& journal) {
    QFile table(folder.filePath("runs.csv"));
    const QByteArray csv = table.open(QIODevice::ReadOnly) ? table.readAll() : QByteArray();
    qsizetype rows = -1;
    for (bool quoted = false; const char character : csv) {
        quoted = quoted != (character == '"');
        rows += character == '\n' && !quoted ? 1 : 0;
    }
    return rows > journal.size() ? static_cast<std::size_t>(rows) : 0;
}

/// Gives `stored` and the pool their runs from the journal of `written`, and returns the journal's lines.
QByteArrayList takeResults(StoredExperiment& stored, lab::RunPool& pool, const QDir& folder,
                           const lab::Experiment& written, const Interrupt& interrupt, JournalDamage& damage) {
    const QString path = folder.filePath(journalName);
    const QByteArrayList lines = readJournal(path, written, interrupt, &damage);
    addLines(pool, lines);
    stored.looks = looksIn(folder.path(), written, pool);
    takeStockOf(stored, pool);
    stored.notices = damage.notices(path);
    if (const std::size_t rows = rowsBeyond(folder, lines); rows > 0) {
        stored.notices
            << Core::tr(
                   "%1 has lost runs: it holds %2, but runs.csv lists %3. The tables stay as they are until those have been made again.")
                   .arg(path, QString::number(lines.size()), QString::number(rows));
    }
    return lines;
}

/// Returns the experiment that the folder holds, if any.
std::optional<lab::Experiment> checkTakeover(const QString& path, const StoredExperiment& wanted, Takeover takeover) {
    const QDir folder(path);
    if (!folder.exists(settingsName)) {
        for (const char* name : {journalName, "runs.csv", "series.csv", "tests.csv"}) {
            if (folder.exists(name)) {
                throw InputError(
                    Core::tr("%1: it holds a %2 but no experiment; choose another folder").arg(path, name));
            }
        }
        return std::nullopt;
    }
    const StoredExperiment there = readSettings(path);
    const bool sameShard = there.shard == wanted.shard;
    const QString difference = sameShard ? differenceBetween(there.experiment, wanted.experiment) : "shard";
    const bool extended = sameShard && lab::extends(wanted.experiment, there.experiment);
    if (difference.isEmpty() || (extended && takeover == Takeover::Extend)) {
        return there.experiment;
    }
    QString text = Core::tr(
        "%1: it holds a different experiment (\"%2\" differs); choose another folder, or give this one in place of the preset to go on with what it holds");
    if (extended) {
        text = Core::tr(
            "%1: it holds a different experiment (\"%2\" differs); add --extend to go on from its runs, or choose another folder");
    } else if (takeover == Takeover::Extend) {
        text = Core::tr(
            "%1: it holds a different experiment (\"%2\" differs); an extension must keep all of its settings, arms and repeats");
    }
    throw InputError(text.arg(path, difference));
}

} // namespace

std::vector<std::size_t> StoredExperiment::missingRuns() const {
    std::vector<std::size_t> missing = lab::missingRuns(results);
    std::erase_if(missing, [this](std::size_t run) { return !shard.holds(experiment, run); });
    return missing;
}

std::optional<QString> experimentFolderAt(const QString& path) {
    const QFileInfo info(path);
    const QDir folder = info.fileName() == settingsName ? info.dir() : QDir(path);
    return !path.isEmpty() && folder.exists(settingsName) && (info.isDir() || folder.exists(journalName))
               ? std::optional(folder.path())
               : std::nullopt;
}

StoredExperiment readExperimentFolder(const QString& folder, const Interrupt& interrupt) {
    StoredExperiment stored = readSettings(folder);
    JournalDamage damage;
    lab::RunPool pool;
    atPlace(folder, [&] { takeResults(stored, pool, folder, lab::Experiment(stored.experiment), interrupt, damage); });
    return stored;
}

StoredExperiment mergeShards(const QStringList& folders) {
    StoredExperiment merged = readSettings(folders.front());
    lab::RunPool pool;
    const std::size_t count = std::exchange(merged.shard, {}).count;
    std::map<std::size_t, QString> folderOf;
    QStringList faults;
    for (const QString& folder : folders) {
        const StoredExperiment part = readExperimentFolder(folder);
        merged.notices << part.notices;
        const QString difference =
            part.shard.count == count ? differenceBetween(merged.experiment, part.experiment) : QStringLiteral("shard");
        if (!difference.isEmpty()) {
            faults << Core::tr("%1 does not match %2 (\"%3\" differs)").arg(folder, folders.front(), difference);
            continue;
        }
        merged.looks = part.looks;
        if (!folderOf.emplace(part.shard.index, folder).second) {
            faults
                << Core::tr("%1 and %2 are both shard %3").arg(folderOf[part.shard.index], folder, part.shard.text());
        } else if (const std::size_t left = part.tally().toGo; left > 0) {
            faults << Core::tr("shard %1 in %2 is unfinished, with runs to go: %3")
                          .arg(part.shard.text(), folder, QString::number(left));
        }
        for (const lab::Stage& stage : lab::stagesIn(part.study())) {
            pool.add(stage.experiment, stage.results);
        }
    }
    constexpr qsizetype mostFaults = 20;
    for (std::size_t index = 0; index < count && faults.size() < mostFaults; ++index) {
        if (!folderOf.contains(index)) {
            faults << Core::tr("shard %1 is missing").arg(Shard{index, count}.text());
        }
    }
    if (!faults.isEmpty()) {
        throw InputError((QStringList{faults.join("; ")} + merged.notices).join(u'\n'));
    }
    takeStockOf(merged, pool);
    return merged;
}

ExperimentFolder::ExperimentFolder(const QString& path, const lab::Experiment& experiment, Shard shard,
                                   Takeover takeover, const Interrupt& interrupt)
    : m_path(path), m_journal(QDir(path).filePath(journalName)), m_stored{experiment.design(), shard, {}} {
    if (experiment.repeatLimit && shard != Shard()) {
        throw InputError(Core::tr("a shard sees only some of the runs, so it cannot stop when the winners are clear"));
    }
    checkTakeover(path, m_stored, takeover);
    m_lock.emplace(path);
    // Again, since another run may have come and gone before the lock was taken.
    const std::optional<lab::Experiment> before = checkTakeover(path, m_stored, takeover);
    const QDir folder(path);
    if (before) {
        atPlace(path, [&] {
            JournalDamage damage;
            const QByteArrayList lines = takeResults(m_stored, m_pool, folder, *before, interrupt, damage);
            m_onlyCopyRows = rowsBeyond(folder, lines);
            damage.keepBeside(m_journal);
            // Drops a line that a kill cut short, and gives those of the first release their fingerprints while the
            // file that explains their numbers is still there.
            writeFile(m_journal, lines.join());
        });
    } else {
        takeStock();
        QFile::remove(folder.filePath(shardName));
        if (shard != Shard()) {
            writeFile(folder.filePath(shardName), shard.text().toLatin1() + '\n');
        }
    }
    if (!before || (takeover == Takeover::Extend && experimentFile(*before) != experimentFile(experiment))) {
        if (!m_stored.looks.empty()) {
            // Of the old verdict only the count of looks still holds, and it must outlive a kill.
            writeFile(folder.filePath(verdictName), verdictJson(lab::Verdict{.sizes = m_stored.looks}));
        }
        writeFile(folder.filePath(settingsName), experimentFile(experiment));
    }
    if (!before) {
        writeFile(m_journal, {});
    }
}

void ExperimentFolder::add(const lab::Errand& errand, const std::shared_ptr<const lab::RunResult>& result) {
    const lab::Experiment& experiment = errand.experiment;
    appendToFile(m_journal, journalLine(experiment, *result));
    m_pool.add(lab::fingerprintOf(experiment, experiment.armOf(result->run)),
               experiment.seedOf(experiment.repeatOf(result->run)), [result] { return result; });
    if (errand.isReported) {
        m_stored.results[result->run] = result;
    }
}

void ExperimentFolder::addLine(const QByteArray& line) {
    const QByteArray whole = line.trimmed() + '\n';
    requireSoundState(!unsealedLine(whole).isEmpty());
    appendToFile(m_journal, whole);
    addLines(m_pool, {whole});
}

void ExperimentFolder::takeOver(const lab::Study& known) {
    for (const lab::Stage& stage : lab::stagesIn(known)) {
        const lab::Errand errand{stage.experiment, {}, false};
        const lab::Results held =
            lab::finishedCount(stage.results) > 0 ? m_pool.resultsOf(stage.experiment) : lab::Results();
        for (std::size_t run = 0; run < held.size(); ++run) {
            if (stage.results[run] && !held[run]) {
                add(errand, stage.results[run]);
            }
        }
    }
    m_stored.looks = m_stored.looks.empty() ? known.looks : m_stored.looks;
    takeStock();
}

void ExperimentFolder::takeStock() {
    takeStockOf(m_stored, m_pool);
}

void ExperimentFolder::writeTables(const lab::Question& question) {
    const lab::Experiment& experiment = m_stored.experiment;
    const lab::Results& results = m_stored.results;
    const QDir folder(m_path);
    JournalDamage damage;
    const QByteArrayList lines = readJournal(m_journal, experiment, {}, &damage);
    damage.keepBeside(m_journal);
    writeFile(m_journal, lines.join());
    if (m_onlyCopyRows > 0 && !m_stored.missingRuns().empty()) {
        return;
    }
    if (std::exchange(m_onlyCopyRows, 0) > lab::finishedCount(results)) { // The experiment has shrunk as well.
        for (const QString name : {"runs.csv", "series.csv", "tests.csv"}) {
            QFile::copy(folder.filePath(name), folder.filePath("earlier-" + name));
        }
    }
    writeFile(folder.filePath("runs.csv"), runsCsv(experiment, results));
    writeFile(folder.filePath("series.csv"), seriesCsv(experiment, results));
    if (experiment.hasChampions()) {
        writeFile(folder.filePath("champions.json"), championsFile(experiment, results));
    }
    if (experiment.tuning.runs > 0) {
        writeFile(folder.filePath("tuned.csv"), tunedCsv(m_stored.study()));
        writeFile(folder.filePath("tuning.csv"), tuningCsv(m_stored.study()));
        writeFile(folder.filePath("untuned.csv"), runsCsv(experiment.untuned(), m_stored.tuning.untuned));
    }
    // Tests are made once, at the end, on everything.
    const lab::Findings findings(m_stored.study(), question);
    writeFile(folder.filePath("tests.csv"),
              testsCsv(findings.isComplete() ? findings.comparisons : std::vector<lab::Comparison>()));
    if (m_stored.shard == Shard()) {
        writeFile(folder.filePath(verdictName), verdictJson(findings));
    }
}

void writeExperimentFolder(const QString& path, const StoredExperiment& stored, Takeover takeover) {
    ExperimentFolder folder(path, stored.experiment, stored.shard, takeover);
    folder.takeOver(stored.study());
    folder.writeTables();
}

} // namespace lifebench
