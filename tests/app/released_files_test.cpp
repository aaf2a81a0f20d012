#include "core/formats/open.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>

namespace lifebench::testing {

/// What users stored with a release must open, whole, in every later one.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static constexpr int engineOfTheFixtures = 1;

    static void copyFixtures(const Sandbox& box) {
        QCOMPARE(box.run("cp -r '" + sourcePath("tests/data/version-1") + "'/* . && chmod -R u+w .").status, 0);
    }

private Q_SLOTS:
    void opensWithItsHashes_data() {
        QTest::addColumn<QStringList>("row");
        const QString table = readFile(sourcePath("tests/data/version-1/hashes.csv"));
        const QStringList lines = table.split(u'\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(lines.size(), QDir(sourcePath("tests/data/version-1")).entryList({"*-*"}).size());
        for (const QString& line : lines) {
            QTest::newRow(qPrintable(line.section(u',', 0, 0))) << line.split(u',');
        }
    }

    void opensWithItsHashes() {
        QFETCH(QStringList, row);
        const Sandbox box;
        copyFixtures(box);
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
        const Sandbox box;
        copyFixtures(box);
        for (const QString& model : QStringList{"particles", "floys", "creatures"}) {
            const Outcome merged = box.cli("merge " + model + "-experiment --out " + model);
            QVERIFY2(merged.status == 0, qPrintable(merged.errors));
            for (const char* table : {"/runs.csv", "/series.csv", "/tests.csv"}) {
                QCOMPARE(readFile(box.path(model + table)), readFile(box.path(model + "-experiment" + table)));
            }
        }
    }
};

LIFEBENCH_SUITE(ReleasedFilesTest)

} // namespace lifebench::testing

#include "released_files_test.moc"
