#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/journal.h"
#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/reuse.h"
#include "core/models/creatures/creature_model.h"
#include "core/support/files.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace lifebench::testing::folder_test {

using namespace lifebench::lab;

/// Whatever is done to an experiment's file, its folder gives the true result or a refusal, and loses no run.
class FolderTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString file(const QString& name) const { return m_folder->filePath(name); }

    void copyReleased(const QString& name) const {
        const QDir source(sourcePath("tests/data/experiments/" + name));
        for (const QString& entry : source.entryList(QDir::Files)) {
            writeFile(file(entry), readFile(source.filePath(entry)));
        }
    }

    void edit(const QByteArray& before, const QByteArray& after) const {
        QByteArray text = readFile(file("experiment.json"));
        QVERIFY(text.contains(before));
        writeFile(file("experiment.json"), text.replace(before, after));
    }

    /// Goes on as the command line does, and returns how many runs it had to make.
    std::size_t goOn(const Experiment& experiment, Takeover takeover = Takeover::Resume) const {
        ExperimentFolder folder(m_folder->path(), experiment, {}, takeover);
        const std::vector<std::size_t> runs = folder.stored().missingRuns();
        batchOf(experiment, runs).run({}, [&](const RunResult& run) {
            folder.add({experiment, {}}, std::make_shared<RunResult>(run));
        });
        folder.writeTables();
        return runs.size();
    }

    [[nodiscard]] StoredExperiment stored() const { return readExperimentFolder(m_folder->path()); }

    void checkAgainstFreshRuns() const {
        const Experiment experiment = stored().experiment;
        const Results fresh = resultsOf(experiment);
        QCOMPARE(readFile(file("runs.csv")), runsCsv(experiment, fresh));
        QCOMPARE(readFile(file("series.csv")), seriesCsv(experiment, fresh));
    }

    /// The last column is the number of runs that the edit leaves to be made, of six.
    static void addEdits() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<int>("missing");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after, int missing) {
            QTest::newRow(name) << before << after << missing;
        };
        row("swapped", R"("top_half","random_search")", R"("random_search","top_half")", 0);
        row("an arm put first", R"(["top_half")", R"(["rank","top_half")", 3);
        row("environment", R"("environment": "flat")", R"("environment": "moon")", 6);
        row("seed", R"("seed": 2024001)", R"("seed": 5)", 6);
        row("audit", R"("audit": false)", R"("audit": true)", 6);
        row("budget", R"("evaluations": 24)", R"("evaluations": 30)", 6);
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aReleasedFolderResumesAndIsExtended() {
        copyReleased("two-methods");
        const QByteArray runs = readFile(file("runs.csv"));
        const QByteArrayList lines = readFile(file("journal.txt")).split('\n');
        writeFile(file("journal.txt"), lines.first(4).join('\n') + '\n' + lines[4].left(100));
        Experiment experiment = stored().experiment;
        QCOMPARE(goOn(experiment), 2U);
        QCOMPARE(readFile(file("runs.csv")), runs);
        experiment.factors = {
            factorFromText(experiment.preset.model->info().parameters, "selection=rank,random_search,top_half")};
        experiment.repeats = 4;
        VERIFY_CONTAINS(refusal([&] { goOn(experiment); }), "add --extend");
        QCOMPARE(goOn(experiment, Takeover::Extend), 6U);
        checkAgainstFreshRuns();
        experiment.repeats = 3;
        VERIFY_CONTAINS(refusal([&] { goOn(experiment, Takeover::Extend); }), "must keep all");
    }

    void anEditedReleasedFolderIsRefused_data() { addEdits(); }
    void anEditedReleasedFolderIsRefused() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        copyReleased("two-methods");
        const QByteArray journal = readFile(file("journal.txt"));
        edit(before, after);
        VERIFY_CONTAINS(refusal([&] { std::ignore = stored(); }), "was changed after");
        const Experiment edited =
            experimentFromJson(QJsonDocument::fromJson(readFile(file("experiment.json"))).object());
        VERIFY_CONTAINS(refusal([&] { goOn(edited); }), "was changed after");
        QCOMPARE(readFile(file("journal.txt")), journal);
    }

    /// That release went on after the edit, so the file explains only the last repeat.
    void aReleasedFolderOfMixedRunsIsRefused() {
        copyReleased("mixed");
        VERIFY_CONTAINS(refusal([&] { std::ignore = stored(); }), "was changed after");
    }

    void anEditedFolderGivesTheTrueResult_data() { addEdits(); }
    void anEditedFolderGivesTheTrueResult() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(int, missing);
        copyReleased("two-methods");
        QCOMPARE(goOn(stored().experiment), 0U);
        edit(before, after);
        QCOMPARE(static_cast<int>(goOn(stored().experiment)), missing);
        checkAgainstFreshRuns();
        std::swap(before, after);
        edit(before, after);
        QCOMPARE(goOn(stored().experiment), 0U);
    }

    void tablesOutliveALostJournal() {
        copyReleased("two-methods");
        QCOMPARE(goOn(stored().experiment), 0U);
        const StoredExperiment whole = stored();
        const auto tables = [this] {
            return readFile(file("runs.csv")) + readFile(file("series.csv")) + readFile(file("tests.csv"));
        };
        const QByteArray before = tables();
        QFile::remove(file("journal.txt"));
        VERIFY_CONTAINS(stored().notices.join(u' '), "has lost runs");
        for (const std::size_t run : {0U, 1U}) {
            writeExperimentFolder(m_folder->path(), {whole.experiment, {}, {whole.results[run]}});
            QCOMPARE(tables(), before);
        }
        QCOMPARE(goOn(whole.experiment), 4U);
        QCOMPARE(stored().notices, QStringList());

        const QByteArray runs = readFile(file("runs.csv"));
        QFile::remove(file("journal.txt"));
        edit(R"("repeats": 3)", R"("repeats": 1)");
        QCOMPARE(goOn(stored().experiment), 2U);
        checkAgainstFreshRuns();
        QCOMPARE(readFile(file("earlier-runs.csv")), runs);
    }

    void fewerRepeatsEraseNothing() {
        copyReleased("two-methods");
        edit(R"("repeats": 3)", R"("repeats": 1)");
        QCOMPARE(goOn(stored().experiment), 0U);
        checkAgainstFreshRuns();
        edit(R"("repeats": 1)", R"("repeats": 3)");
        QCOMPARE(goOn(stored().experiment), 0U);
        checkAgainstFreshRuns();
    }

    void aDefaultIsNoPartOfAFingerprint() {
        const auto fingerprint = [](const QString& settings) {
            Experiment experiment = experimentVarying(presetWith(creatures::model(), {}), settings.split(u' '));
            return fingerprintOf(experiment, 0);
        };
        QCOMPARE(fingerprint("selection=tournament"), fingerprint("selection=tournament elite=2 tolerance=median"));
        QCOMPARE(fingerprint("selection=novelty"), fingerprint("selection=novelty elite=0"));
        QVERIFY(fingerprint("selection=novelty") != fingerprint("selection=novelty elite=2"));
        QVERIFY(fingerprint("selection=lexicase") != fingerprint("selection=lexicase tolerance=median"));
    }

    /// Version 1 left the original physics out of its fingerprints, as the default.
    void aResultOfVersionOneNeverGoesToAnArmWithTheNewDefault() {
        const QString folder = sourcePath("tests/data/version-1b/creatures-experiment");
        Experiment experiment = readExperimentFolder(folder).experiment;
        const QByteArrayList lines = readJournal(folder + "/journal.txt", experiment);
        QCOMPARE(finishedCount(resultsIn(lines, experiment)), 4U);
        experiment.preset.change({{"physics", QString("strict")}});
        QCOMPARE(finishedCount(resultsIn(lines, experiment)), 0U);
        QCOMPARE(finishedCount(resultsIn(readJournal(folder + "/journal.txt", experiment), experiment)), 0U);
    }

    void aLineNamesItsColumnsAndKeepsEveryValue() {
        const Experiment experiment = experimentVarying(presetWith(creatures::model(), {}), {"elite=1,2"});
        const double never = std::numeric_limits<double>::infinity();
        const RunResult result{.run = 3,
                               .bySteps = {{"step", "from_the_future", "diversity", "species"}, {15, 7, 0.1, never}},
                               .improvements = {{3, 0.5}}};
        const Results read = resultsIn({journalLine(experiment, result)}, experiment);
        QCOMPARE(missingRuns(read), (std::vector<std::size_t>{0, 1, 2}));
        QVERIFY(read[3]->bySteps == result.bySteps && read[3]->improvements == result.improvements);
        QVERIFY(runsCsv(experiment, read).endsWith(",2,,,,,,Inf,0.1,\n"));
    }
};

LIFEBENCH_SUITE(FolderTest)

} // namespace lifebench::testing::folder_test

#include "folder_test.moc"
