#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QJsonArray>

namespace lifebench::testing {

/// The answers for the files of tests/data/tables are SciPy's.
class StatsTest : public QObject {
    Q_OBJECT

    /// A column of what `stats` prints.
    [[nodiscard]] QStringList column(const QString& arguments, const QString& name) const {
        const Outcome outcome = m_box.cli("stats " + arguments);
        const QStringList lines = outcome.output.split(u'\n', Qt::SkipEmptyParts);
        QStringList cells;
        for (const QString& line : lines.mid(1)) {
            cells << line.split(u',').value(lines.front().split(u',').indexOf(name));
        }
        return cells.isEmpty() ? QStringList{outcome.errors} : cells;
    }

    [[nodiscard]] double last(const QString& arguments, const QString& name) const {
        return column(arguments, name).back().toDouble();
    }

    [[nodiscard]] QJsonValue verdictIn(const QString& folder) const {
        return QJsonDocument::fromJson(readFile(m_box.path(folder + "/verdict.json"))).object();
    }

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() { QCOMPARE(m_box.run("cp '" + sourcePath("tests/data/tables") + "'/*.csv .").status, 0); }

    void oneRowTooManyIsRefused() {
        for (const auto& [table, columns, cause] :
             {std::tuple("echo g,v; yes a,1 | head -n 10000001", "--group g --value v", "10000001 rows, but the limit"),
              {"echo a,b,c,d,e,f,g,h; yes 1 | head -n 6250001", "--wide a,b,c,d,e,f,g,h", "is 50000000 values"}}) {
            m_box.run(QString("(%1) > long.csv").arg(table));
            VERIFY_CONTAINS(m_box.cli(QString("stats long.csv ") + columns).errors, cause);
        }
    }

    void aLongWaitIsExplained() {
        // The table does not end until something has been said.
        const Outcome outcome = m_box.run("(printf 'a,b\\n1,2\\n3,4\\n'; until [ -s said ]; do sleep 0.1; done) | "
                                          "lifebench-cli stats /dev/stdin --wide a,b 2> said");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(readFile(m_box.path("said")), "Reading the table (3 s so far)");
    }

    void aTableOfRIsPairedByItsRows() {
        m_box.run(R"(sed '1s/"",//; s/,/ /g' unnamed-rows.csv > write-table.txt)");
        for (const QString table :
             {"unnamed-rows.csv", "write-table.txt", "unnamed-rows.csv --paired", "unnamed-rows.csv --pair ''"}) {
            VERIFY_NEAR(last(table + " --wide wheel,ladder,duel --rank", "statistic"), 20.6667, 5e-5);
        }
        QCOMPARE(column("unnamed-rows.csv --wide wheel,duel --unpaired", "test"), QStringList{"mann_whitney"});
        writeFile(m_box.path("numbered.csv"), ",a,b\n0,1,2\n1,3,4\n");
        writeFile(m_box.path("summed.csv"), ",a,b\nx,1,2\ny,3,4\nTotal,4,6\n");
        QCOMPARE(column("summed.csv --wide a,b", "n_a"), QStringList{"2"});
        VERIFY_CONTAINS(m_box.cli("stats numbered.csv --wide a,b").errors, "tested unpaired");
    }

    void roundingBreaksNoTieBetweenMedians() {
        for (const QString summary : {"median", "mean"}) {
            const QStringList ranks = column(
                "equal-medians.csv --group method --value score --by task --rank --summary " + summary, "mean_rank");
            QCOMPARE(ranks.last(2), (QStringList{"1.5", "1.5"}));
        }
    }

    void repeatsAreNotTasks() {
        const QString table = "tasks-and-repeats.csv --group method --value score --rank ";
        for (const QString tasks : {"--by task", "--by task --pair run", "--pair task"}) {
            VERIFY_NEAR(last(table + tasks + " --summary mean", "p"), 0.311, 5e-4);
        }
        VERIFY_CONTAINS(m_box.cli("stats " + table + "--pair task").refusal(), "--summary");
    }

    void panelsComeFromSeveralColumnsAndRowsCanBeChosen() {
        const QString table = "two-measures.csv --group solver --value value --by task ";
        const QStringList all = column(table + "--by measure", "p");
        QCOMPARE(all.size(), 4);
        for (const QString& p : all) {
            VERIFY_NEAR(p.toDouble(), 0.000155, 5e-7);
        }
        QCOMPARE(column(table + "--where measure=gain", "p"), all.first(2));
        VERIFY_CONTAINS(m_box.cli("stats " + table + "--where measure=gian").refusal(), "no row");
    }

    void linesThatWereSavedAsOneCellAreRead() {
        QCOMPARE(last("lines-in-quotes.csv --group density --value ticks", "statistic"), 1);
        VERIFY_NEAR(last("lines-in-quotes.csv --group density --value ticks", "p"), 0.004329, 5e-7);
    }

    void labelsThatDifferInCaseAreNeverJoinedUnasked() {
        writeFile(m_box.path("genes.csv"), "type,size\nAA,1\nAa,2\naa,3\nb,4\n");
        const QString table = "genes.csv --group type --value size --rank ";
        VERIFY_CONTAINS(m_box.cli("stats " + table).refusal(), "AA, Aa, aa");
        QCOMPARE(column(table + "--match-case", "group"), (QStringList{"AA", "Aa", "aa", "b"}));
        VERIFY_CONTAINS(m_box.cli("stats " + table + "--where type=b --where type=AA").refusal(), "AA, Aa differ");
        QCOMPARE(column(table + "--ignore-case", "n"), (QStringList{"3", "1"}));
    }

    void runsThatNeverSolvedAreKept() {
        for (const QByteArray never : {"", "Inf"}) {
            QByteArray table = "arm,repeat,solved_at\n";
            for (int run = 0; run < 30; ++run) {
                const QByteArray repeat = QByteArray::number(run) + ',';
                table += "lucky," + repeat + (run < 9 ? "300" : never) + "\nsteady," + repeat +
                         (run > 10 ? "900" : never) + '\n';
            }
            writeFile(m_box.path("runs.csv"), table);
            const QString ranking = "runs.csv --group arm --value solved_at --pair repeat --rank";
            QCOMPARE(column(ranking, "n"), (QStringList{"30", "30"}));
            QCOMPARE_LT(last(ranking, "mean_rank"), 1.5);
        }
    }

    void curvesAreJudgedAtTheTimeThatAllReachedAndCanBeAskedAgain() {
        QByteArray table = "method,seed,calls,score\n";
        for (int row = 0; row < 8 * 20; ++row) {
            const int seed = row / 20;
            const int calls = 10 * (row % 20 + 1);
            table += QString("long,%1,%2,%3\n").arg(seed).arg(calls).arg(calls + seed).toUtf8();
            table +=
                calls > 100 ? "" : QString("=short,%1,%2,%3\n").arg(seed).arg(calls).arg(1.5 * calls + seed).toUtf8();
        }
        writeFile(m_box.path("curves.csv"), table);
        const QString command = "stats curves.csv --group method --value score --time calls ";
        QCOMPARE(m_box.cli(command + "--pair seed --out kept").status, 0);
        QCOMPARE(verdictIn("kept")["panels"][0]["headline"], "=short wins, at 154 against 104 for long.");
        m_box.cli(command + "--per-step --out ends");
        QCOMPARE(verdictIn("ends")["panels"][0]["winners"], QJsonArray{"long"});
        m_box.cli("analyze kept --out again");
        QCOMPARE(m_box.run("diff -r -x outside-table.json kept again").status, 0);
        VERIFY_CONTAINS(m_box.cli("analyze kept --target 90 --time-to-target --out times").output,
                        "=short is fastest, at 60 calls against 90 for long.");
    }

    void theLevelCanBeChosen() {
        const QString command = "stats lines-in-quotes.csv --group density --value ticks --out level --alpha ";
        for (const QString alpha : {"0.005", "0.004"}) {
            m_box.cli(command + alpha);
            QCOMPARE(verdictIn("level")["panels"][0]["differ"], alpha == u"0.005");
        }
        VERIFY_CONTAINS(m_box.cli(command + "5").refusal(), "between 0 and 1");
    }
};

LIFEBENCH_SUITE(StatsTest)

} // namespace lifebench::testing

#include "stats_test.moc"
