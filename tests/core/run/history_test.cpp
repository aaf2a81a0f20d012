#include "core/formats/open.h"
#include "core/formats/own/run_file.h"
#include "core/formats/tables/data_csv.h"
#include "core/run/history.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace lifebench::testing {

class HistoryTest : public QObject {
    Q_OBJECT

    /// Every tenth step, with noise in one column and a spike each way in the other.
    static DataTable noisy(int rows) {
        DataTable table{.columns = {"step", "noise", "spiky"}, .cells = {}};
        for (int row = 0; row < rows; ++row) {
            table.cells.insert(table.cells.end(), {10.0 * row, static_cast<double>(row % 997 * 7919 % 997), 1});
        }
        table.cells[3 * 3137 + 2] = 9;
        table.cells[3 * 7777 + 2] = -4;
        return table;
    }

    static bool hasRow(const DataTable& table, std::span<const double> wanted) {
        for (std::size_t index = 0; index < table.rowCount(); ++index) {
            if (std::equal(wanted.begin(), wanted.end(), table.row(index).begin())) {
                return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void nothingIsLostOnTheWayToDisk() {
        const DataTable whole = noisy(20'000);
        History history;
        history.columns = whole.columns;
        for (std::size_t index = 0; index < whole.rowCount(); ++index) {
            history.append(whole.row(index));
            QCOMPARE(history.recent().rowCount(), std::min(index + 1, History::recentRows));
        }
        QVERIFY(history.isLong() && history.table() == whole);
        QCOMPARE(history.recent().row(0).front(), 10 * (20'000 - 256));
        for (const std::size_t index : {0U, 2047U, 2048U, 7777U, 18'431U, 18'432U, 19'999U}) {
            QCOMPARE(history.sample(index)[1], whole.row(index)[1]);
            QCOMPARE(history.indexAt(whole.row(index).front()), index);
            QCOMPARE(history.indexAt(whole.row(index).front() + 9), index);
        }
    }

    void theOutlineIsBoundedAndKeepsSpikes() {
        for (const int rows : {50'000, 400'000}) {
            const DataTable whole = noisy(rows);
            const DataTable outline = History(whole).outline();
            QVERIFY(outline.rowCount() < 6000);
            for (const int row : {0, 3137, 7777, rows - 1}) {
                QVERIFY(hasRow(outline, whole.row(static_cast<std::size_t>(row))));
            }
        }
    }

    void aNarrowRangeHasEverySample() {
        const History history(noisy(50'000));
        const DataTable narrow = history.outline(20'000, 40'000);
        QCOMPARE(narrow.rowCount(), 2001U);
        QCOMPARE(narrow.cells.front(), 20'000);
        const DataTable wide = history.outline(20'000, 400'000);
        QVERIFY(wide.rowCount() < 4000 && hasRow(wide, history.sample(7777)));
    }

    void copiesGoTheirOwnWays() {
        const DataTable whole = noisy(20'000);
        const std::span<const double> cells = whole.cells;
        History first({.columns = whole.columns, .cells = {cells.begin(), cells.begin() + 15'000}});
        History second = first;
        first.append(cells.subspan(15'000));
        second.append(cells.subspan(30'000));
        QVERIFY(first.table() == whole);
        QCOMPARE(second.sample(4999).front(), 49'990);
        QCOMPARE(second.sample(5000).front(), 100'000);
    }

    void itLeavesNoFileAndNeedsNone() {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([old = QDir::tempPath()] { qputenv("TMPDIR", QFile::encodeName(old)); });
        qputenv("TMPDIR", QFile::encodeName(folder.path()));
        QVERIFY(Spilled("bytes").isOnDisk());
        QVERIFY(QDir(folder.path()).isEmpty());
        qputenv("TMPDIR", QFile::encodeName(folder.filePath("missing")));
        QVERIFY(!Spilled("bytes").isOnDisk());
        QVERIFY(History(noisy(10'000)).table() == noisy(10'000));
    }

    void aLongRunIsSavedAndExportedWhole() {
        Run run(particlePreset({"count=4", "sample_interval=1"}));
        advance(run, 3000);
        Run resumed(openBytes(runFile(run.record()), {}).run.value());
        advance(run, 2000);
        advance(resumed, 2000);
        QVERIFY(resumed.history().isLong() && resumed.history() == run.history());
        QCOMPARE(dataToCsv(resumed.history().table()).count('\n'), 5002);
    }

    void stepsThatFallAreRefused() {
        RunRecord record = Run(particlePreset({"count=4"})).record();
        record.history.append(record.history.sample(0));
        VERIFY_CONTAINS(refusal([&] { openBytes(runFile(record), {}); }), "by rising step");
    }
};

LIFEBENCH_SUITE(HistoryTest)

} // namespace lifebench::testing

#include "history_test.moc"
