#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/autosave_file.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace lifebench::testing {

/// What users stored with a release must open, whole, in every later one.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static void copyFixtures(const Sandbox& box, const QString& folder = "version-1") {
        QCOMPARE(box.run("cp -r '" + sourcePath("tests/data/" + folder) + "'/* . && chmod -R u+w .").status, 0);
    }

private Q_SLOTS:
    void goesOnAsItDid_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("row");
        for (const QFileInfo& folder : QDir(sourcePath("tests/data")).entryInfoList({"version-*"})) {
            const QDir files(folder.filePath());
            const QStringList lines = QString(readFile(files.filePath("results.txt"))).split(u'\n', Qt::SkipEmptyParts);
            QCOMPARE(lines.size(), 2 * files.entryList({"*.json", "*-experiment"}).size());
            for (const QString& line : lines) {
                QTest::newRow(qPrintable(folder.fileName() + u' ' + line.section(u' ', 0, 1)))
                    << folder.fileName() << line.split(u' ');
            }
        }
    }

    /// As it is, when it has been saved again, and from its log.
    void goesOnAsItDid() {
        QFETCH(QString, folder);
        QFETCH(QStringList, row);
        const Sandbox box;
        copyFixtures(box, folder);
        QCOMPARE(box.cli("run --steps 0 --save again.json " + row[0]).status, 0);
        const QJsonObject expected = QJsonDocument::fromJson(row[3].toUtf8()).object();
        QVERIFY(!expected.isEmpty());
        for (const QString& input : {row[0], QString("again.json"), QString("again.json --replay")}) {
            const Outcome outcome = box.cli("run " + input + " --state-out population.csv --steps " + row[1]);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
            QCOMPARE(QCryptographicHash::hash(readFile(box.path("population.csv")), QCryptographicHash::Md5).toHex(),
                     row[2].toLatin1());
            const QJsonObject metrics = outcome.json()["metrics"].toObject();
            for (const QString& key : expected.keys()) {
                QCOMPARE(metrics[key], expected[key]);
            }
        }
    }

    void anUnfinishedExperimentGoesOnToTheSameResults() {
        const Sandbox box;
        copyFixtures(box, "version-1c");
        for (const QString name : {"methods-experiment", "chains-experiment", "walkers-experiment"}) {
            const QByteArrayList lines = readFile(box.path(name + "/journal.txt")).split('\n');
            const QByteArray series = readFile(box.path(name + "/series.csv"));
            writeFile(box.path(name + "/journal.txt"), lines.first(3).join('\n') + '\n');
            box.run("rm " + name + "/*.csv");
            const Outcome outcome = box.cli("experiment " + name + " --out " + name);
            VERIFY_CONTAINS(outcome.errors, "Runs kept from before: 3.");
            QVERIFY(name == u"chains-experiment" || readFile(box.path(name + "/series.csv")) == series);
        }
    }

    void theSameCommandStillResumesWhereItMeansTheSame() {
        const Sandbox box;
        copyFixtures(box, "version-1c");
        const QString rest =
            " --seed 7 --set population=4 --vary selection=tournament,rank --repeats 2 --evaluations 8 --out walkers-experiment";
        VERIFY_CONTAINS(box.cli("experiment creatures" + rest).errors, "\"parameters.physics\" differs");
        VERIFY_CONTAINS(box.cli("experiment creatures-original" + rest).errors, "Runs kept from before: 4.");
    }

    void anAtlasGoesOnAsItWouldHave() {
        const Sandbox box;
        copyFixtures(box, "version-1b");
        const Outcome outcome =
            box.cli("atlas creatures-strict --seed 7 --evaluations 300 --cells 2x2 --out gaits-atlas");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(readFile(box.path("gaits-atlas/atlas.csv")),
                 readFile(sourcePath("tests/data/version-1c/gaits-at-300.csv")));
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
                    // Where a run never solved its problem, they left the cell empty.
                    QCOMPARE(readFile(box.path("merged/" + experiment + table)).replace(",Inf,", ",,"),
                             readFile(box.path(experiment + table)));
                }
            }
        }
    }

    void anAtlasKeepsItsCells() {
        for (const QString name : {"gaits-atlas", "tables-atlas"}) {
            const QDir folder(sourcePath("tests/data/version-1b/" + name));
            const std::vector<NamedFile> files = filesOf(readAtlases(folder.path()).at(0));
            const auto added = std::ranges::count(files, "elites.json", &NamedFile::name);
            QCOMPARE(std::ssize(files) - added, folder.entryList({"*.json", "*.csv"}).size());
            const auto table = std::ranges::find(files, "atlas.csv", &NamedFile::name);
            QCOMPARE(table->bytes, readFile(folder.filePath("atlas.csv")));
        }
    }

    void safetyCopiesComeBack() {
        const QDir folder(sourcePath("tests/data/version-1b"));
        QCOMPARE(SearchCopy::from(readFile(folder.filePath("tables.screening"))).searches.at(0)->evaluations(), 3);
        const SearchCopy atlas = SearchCopy::from(readFile(folder.filePath("atlas.screening")));
        QCOMPARE(atlas.searches.at(0)->evaluations(), 100);
        QCOMPARE(AutosaveFile(folder.filePath("box.autosave")).read().state,
                 openPreset(folder.filePath("box-run.json")).run.value().state);
    }
};

LIFEBENCH_SUITE(ReleasedFilesTest)

} // namespace lifebench::testing

#include "released_files_test.moc"
