#include "core/formats/lab/screening_copy.h"
#include "core/formats/lab/search_folder.h"
#include "core/formats/open.h"
#include "core/formats/own/autosave_file.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>

namespace lifebench::testing {

/// What users stored with a release must open, whole, in every later one.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static constexpr int engineOfTheFixtures = 1;

    static void copyFixtures(const Sandbox& box, const QString& folder = "version-1") {
        QCOMPARE(box.run("cp -r '" + sourcePath("tests/data/" + folder) + "'/* . && chmod -R u+w .").status, 0);
    }

private Q_SLOTS:
    void opensWithItsHashes_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("row");
        for (const QFileInfo& folder : QDir(sourcePath("tests/data")).entryInfoList({"version-*"})) {
            const QDir files(folder.filePath());
            const QStringList lines =
                QString(readFile(files.filePath("hashes.csv"))).split(u'\n', Qt::SkipEmptyParts).mid(1);
            QCOMPARE(lines.size(), files.entryList({"*.json", "*-experiment"}).size());
            for (const QString& line : lines) {
                QTest::newRow(qPrintable(folder.fileName() + u' ' + line.section(u',', 0, 0)))
                    << folder.fileName() << line.split(u',');
            }
        }
    }

    void opensWithItsHashes() {
        QFETCH(QString, folder);
        QFETCH(QStringList, row);
        const Sandbox box;
        copyFixtures(box, folder);
        const bool isRun = row[0].endsWith("-run.json");
        const Outcome opened = box.cli("run --steps 0 " + row[0]);
        const Outcome continued = box.cli("run --steps 5 " + row[0]);
        QVERIFY2(opened.status == 0 && continued.status == 0, qPrintable(opened.errors + continued.errors));
        // Another engine may compute other steps, but a stored state is still that state.
        if (isRun || engineRevision == engineOfTheFixtures) {
            QCOMPARE(opened.hash(), row[1]);
        }
        if (engineRevision == engineOfTheFixtures) {
            QCOMPARE(continued.hash(), row[2]);
            QVERIFY(!isRun || box.cli("run --replay " + row[0]).hash() == row[1]);
        }
    }

    void aNotebookComesThroughTheCommandLineWhole() {
        const Sandbox box;
        copyFixtures(box);
        QCOMPARE(box.cli("run window-run.json --steps 1 --save again.json").status, 0);
        const Notebook notebook = openPreset(box.path("again.json")).run.value().notebook;
        QCOMPARE(notebook.courses.size(), 2U);
        QCOMPARE(notebook.entries.size(), 9U);
        QCOMPARE(notebook.entries.back().note, "A note");
        QVERIFY(notebook.entries.front().after.picture.startsWith("\x89PNG"));
    }

    void anExperimentKeepsItsResults() {
        for (const char* folder : {"version-1", "version-1b"}) {
            const Sandbox box;
            copyFixtures(box, folder);
            for (const QString& experiment : QDir(box.path(".")).entryList({"*-experiment"})) {
                const Outcome merged = box.cli("merge " + experiment + " --out merged/" + experiment);
                QVERIFY2(merged.status == 0, qPrintable(merged.errors));
                for (const char* table : {"/runs.csv", "/series.csv", "/tests.csv"}) {
                    QCOMPARE(readFile(box.path("merged/" + experiment + table)),
                             readFile(box.path(experiment + table)));
                }
            }
        }
    }

    void anAtlasKeepsItsCells() {
        for (const QString name : {"gaits-atlas", "tables-atlas"}) {
            const QDir folder(sourcePath("tests/data/version-1b/" + name));
            const std::vector<NamedFile> files = filesOf(readAtlases(folder.path()).at(0));
            QCOMPARE(std::ssize(files), folder.entryList({"*.json", "*.csv"}).size());
            const auto table = std::ranges::find(files, "atlas.csv", &NamedFile::name);
            QCOMPARE(table->bytes, readFile(folder.filePath("atlas.csv")));
        }
    }

    void safetyCopiesComeBack() {
        const QDir folder(sourcePath("tests/data/version-1b"));
        QCOMPARE(ScreeningCopy::from(readFile(folder.filePath("tables.screening"))).candidates.size(), 3U);
        const ScreeningCopy atlas = ScreeningCopy::from(readFile(folder.filePath("atlas.screening")));
        QCOMPARE(atlas.atlases.at(0).standing().evaluations, 100);
        QCOMPARE(AutosaveFile(folder.filePath("box.autosave")).read().state,
                 openPreset(folder.filePath("box-run.json")).run.value().state);
    }
};

LIFEBENCH_SUITE(ReleasedFilesTest)

} // namespace lifebench::testing

#include "released_files_test.moc"
