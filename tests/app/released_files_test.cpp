#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/autosave_file.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lifebench::testing {

/// What users stored with a release must open, whole, in every later one.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static void copyFixtures(const Sandbox& box, const QString& folder = "version-1", const QString& names = "*") {
        QCOMPARE(box.run("cp -r '" + sourcePath("tests/data/" + folder) + "'/" + names + " . && chmod -R u+w .").status,
                 0);
    }

    static QJsonObject jsonIn(const QString& path) { return QJsonDocument::fromJson(readFile(path)).object(); }

    /// The tables of `made` are those of the stored folder.
    static void compareTables(const QString& made, const QString& stored) {
        const QDir folder(sourcePath("tests/data/version-2/" + stored));
        const QStringList tables = folder.entryList({"*.csv"});
        QVERIFY(!tables.isEmpty());
        for (const QString& table : tables) {
            QVERIFY2(readFile(made + u'/' + table) == readFile(folder.filePath(table)),
                     qPrintable(stored + u' ' + table));
        }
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
        copyFixtures(box, folder, row[0]);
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

    void halfAnExperimentGoesOnToTheSameTables_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(sourcePath("tests/data/version-2")).entryList({"*-experiment"})) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void halfAnExperimentGoesOnToTheSameTables() {
        QFETCH(const QString, name);
        const Sandbox box;
        copyFixtures(box, "version-2", name);
        const QString journal = box.path(name + "/journal.txt");
        const QByteArrayList lines = readFile(journal).split('\n');
        writeFile(journal, lines.first(lines.size() / 2).join('\n') + '\n');
        box.run("rm -f " + name + "/{*.csv,champions.json}");
        // One of the tuned runs is of settings that its race has yet to choose.
        const qsizetype kept = lines.size() / 2 - (name.startsWith(u"tuned") ? 1 : 0);
        VERIFY_CONTAINS(box.cli("experiment " + name + " --out " + name).errors,
                        QString("Runs kept from before: %1.").arg(kept));
        compareTables(box.path(name), name);
        if (const QString stored = sourcePath("tests/data/version-2/" + name + "/champions.json");
            QFile::exists(stored)) {
            for (const char* key : {"genomes", "runs"}) {
                QCOMPARE(jsonIn(box.path(name + "/champions.json"))[key], jsonIn(stored)[key]);
            }
        }
    }

    void aStudyThatCannotRunHereKeepsItsTables() {
        const Sandbox box;
        copyFixtures(box, "version-2", "{*-study,python}");
        for (const QString name : {"curves-study", "values-study"}) {
            QCOMPARE(box.cli("analyze " + name + " --out again/" + name).status, 0);
            compareTables(box.path("again/" + name), name);
        }
        QCOMPARE(box.cli("merge python/study --out merged").status, 0);
        compareTables(box.path("merged"), "python/study");
    }

    void aLessonComesThroughWholeAndHolds() {
        const Sandbox box;
        copyFixtures(box, "version-2", "lesson-*");
        for (const QString name : {"lesson-preset.json", "lesson-run.json"}) {
            const Outcome taken = box.cli("lesson " + name);
            QVERIFY2(taken.status == 0, qPrintable(taken.output + taken.errors));
            QCOMPARE(box.cli("run " + name + " --steps 0 --save again.json").status, 0);
            const QJsonValue steps = jsonIn(box.path("again.json")).value("lesson").toObject().value("steps");
            QCOMPARE(steps.toArray().size(), 4);
            QCOMPARE(steps, jsonIn(box.path(name)).value("lesson").toObject().value("steps"));
        }
        QCOMPARE(box.cli("lesson again.json").output, box.cli("lesson lesson-preset.json").output);
    }

    void aDuelComesOutAsItDid() {
        const Sandbox box;
        copyFixtures(box, "version-2", "pool-*");
        const QJsonObject again = box.cli("duel pool-run.json pool-run.json --b-step 30 --repeats 3 --steps 60").json();
        for (const char* key : {"shares", "interval", "control"}) {
            QCOMPARE(again[key], jsonIn(box.path("pool-duel.txt"))[key]);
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

    void aStudyGoesOnInTheArithmeticThatItBeganWith() {
        const Sandbox box;
        const QString study = "experiment creatures-strict --set population=4 --vary selection=tournament,rank "
                              "--repeats 2 --evaluations 8 --out study";
        QCOMPARE(box.cli(study + " --set arithmetic=double").status, 0);
        VERIFY_CONTAINS(box.cli(study).errors, "Runs kept from before: 4.");
        VERIFY_CONTAINS(box.cli(study + " --set arithmetic=single").errors, "\"parameters.arithmetic\" differs");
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

    void anUnfinishedSearchGoesOnAsItWouldHave() {
        const Sandbox box;
        copyFixtures(box, "version-2");
        const QString tables = " cells-preset.json --steps 40 --confirm-steps 100 --min-speed 0.25 --max-speed 2.5";
        for (const QString& command :
             {QString("atlas walkers-preset.json --cells 2x2 --evaluations 300 --out gaits-atlas"),
              "atlas" + tables + " --cells 2x2 --evaluations 80 --out tables-atlas",
              "screen" + tables + " --candidates 12 --keep 3 --out stopped-screening"}) {
            const Outcome outcome = box.cli(command);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        }
        QCOMPARE(readFile(box.path("gaits-atlas/atlas.csv")), readFile(box.path("gaits-at-300.csv")));
        QCOMPARE(readFile(box.path("tables-atlas/atlas.csv")), readFile(box.path("tables-at-80.csv")));
        compareTables(box.path("stopped-screening"), "cells-screening");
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
        for (const QString name : {"1b/gaits-atlas", "1b/tables-atlas", "2/gaits-atlas", "2/tables-atlas"}) {
            const QDir folder(sourcePath("tests/data/version-" + name));
            const std::vector<NamedFile> files = filesOf(readAtlases(folder.path()).at(0));
            const auto added =
                folder.exists("elites.json") ? 0 : std::ranges::count(files, "elites.json", &NamedFile::name);
            QCOMPARE(std::ssize(files) - added, folder.entryList({"*.json", "*.csv"}).size());
            const auto table = std::ranges::find(files, "atlas.csv", &NamedFile::name);
            QCOMPARE(table->bytes, readFile(folder.filePath("atlas.csv")));
        }
    }

    void safetyCopiesComeBack() {
        for (const QString version : {"version-1b", "version-2"}) {
            const QDir folder(sourcePath("tests/data/" + version));
            QCOMPARE(SearchCopy::from(readFile(folder.filePath("tables.screening"))).searches.at(0)->evaluations(), 3);
            const SearchCopy atlas = SearchCopy::from(readFile(folder.filePath("atlas.screening")));
            QCOMPARE(atlas.searches.at(0)->evaluations(), 100);
        }
        for (const QString name : {"version-1b/box", "version-2/pool", "version-2/walkers"}) {
            const RunRecord copy = AutosaveFile(sourcePath("tests/data/" + name + ".autosave")).read();
            const RunRecord saved = openPreset(sourcePath("tests/data/" + name + "-run.json")).run.value();
            QCOMPARE(copy.state, saved.state);
            QVERIFY(copy.start.parameters == saved.start.parameters);
        }
    }
};

LIFEBENCH_SUITE(ReleasedFilesTest)

} // namespace lifebench::testing

#include "released_files_test.moc"
