#include "core/formats/lab/outside/observation_table.h"
#include "core/formats/tables/data_csv.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class RecordsTest : public QObject {
    Q_OBJECT

    /// Each observation as group=value, and then the notices.
    static QString observed(const QString& table, const QString& pair = {}) {
        QStringList parts;
        QStringList notices;
        for (const lab::Observation& each : outsideTableFromText(table, {"method", "best", pair}, notices).runs) {
            parts << each.group + each.pair + u'=' + formatNumber(each.value);
        }
        return (parts + notices).join(u' ');
    }

private Q_SLOTS:
    void readsAsPeopleSave_data() {
        QTest::addColumn<QString>("table");
        QTest::newRow("R") << "\"method\" \"best\"\n\"1\" \"a\" 0.125\n\"2\" \"b\" 1\n";
        QTest::newRow("R with commas") << "\"method\",\"best\"\n\"x\",\"a\",0.125\n\"y\",\"b\",1\n";
        QTest::newRow("R without quotes") << "method\tbest\n1\ta\t0.125\n2\tb\t1\n";
        QTest::newRow("NumPy") << "# method best\na 1.25e-01\nb 1.0e+00\n";
        QTest::newRow("NumPy with commas") << "# made on Monday, \"late\n# method,best\na,0.125\nb,1\n";
        QTest::newRow("a mark in a cell of its own") << "#\tmethod\tbest\na\t0.125\nb\t1\n";
        QTest::newRow("a column headed #") << "#,method,best\n1,a,0.125\n2,b,1\n";
        QTest::newRow("the same with spaces") << "# method best\n1 a 0.125\n2 b 1\n";
        QTest::newRow("a comment that names the columns") << "# the best of each method\nmethod best\na 0.125\nb 1\n";
        QTest::newRow("pandas") << ",method,best\n0,a,0.125\n1,b,1\n";
        QTest::newRow("percentages") << "method;best\na;12,5 %\nb;100 %\n";
        QTest::newRow("truth values") << "method,best\na,0.125\nb,TRUE\n";
        QTest::newRow("separators at the ends") << "method,best\na,0.125,\nb,1,\n";
    }

    void readsAsPeopleSave() {
        QFETCH(const QString, table);
        QCOMPARE(observed(table), "a=0.125 b=1");
    }

    void aColumnMayBeCalledByTheMark() { QCOMPARE(observed("#,method,best\n1,a,2\n1,b,3\n", "#"), "a1=2 b1=3"); }

    void aDecimalCommaIsNotTakenForRowNames() {
        VERIFY_CONTAINS(refusal([] { observed("method,best\na,1,5\nb,2,5\n"); }), "line 2 has 3 cells");
        VERIFY_CONTAINS(refusal([] { observed("method best\ntop half 1\ntop half 2\n"); }), "line 2 has 3 cells");
    }

    void noRowIsDroppedWithoutAWord() {
        const QString read = observed("method,best\n#1,2\n# 1,3\n#2,4\n#see,above\n#1,#N/A\nb,N/A\n");
        QVERIFY2(read.startsWith("#1=2 #2=4 These"), qPrintable(read));
        VERIFY_CONTAINS(read, "left out as comments: 3, 5.");
        VERIFY_CONTAINS(read, "read as data: 2, 4, 6.");
        VERIFY_CONTAINS(read, "no value: 2.");

        VERIFY_CONTAINS(refusal([] { observed("method,best\n#1,about 2\n"); }), "not a number");

        QStringList notices;
        QCOMPARE(dataFromText("# x y\n1 2\n#3 4\n", {"x", "y"}, {}, &notices).cells, (std::vector<double>{1, 2}));
        VERIFY_CONTAINS(notices.join(u' '), "left out as comments: 3.");
    }

    void aSummaryRowIsNoGroup() {
        VERIFY_CONTAINS(observed("method,best\na,1\nb,2\nTotal,3\n"), "a=1 b=2 The last row, \"Total\", sums up");
        VERIFY_CONTAINS(observed("method,best\na,1\nb,2\nTotal,4\n"), "\"Total\", was taken as a group");
    }

    void aMissingColumnListsThoseFound() {
        VERIFY_CONTAINS(
            refusal([] { observed("My runs\nrun,method,score\n1,a,2\n"); }),
            "\"best\" is missing; the header must name method, best, but the columns found are: run, method, score");
    }
};

LIFEBENCH_SUITE(RecordsTest)

} // namespace lifebench::testing

#include "records_test.moc"
