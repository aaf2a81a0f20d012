#include "core/formats/lab/experiment_tables.h"
#include "tests/support/testing.h"

using namespace lifebench::lab;

namespace lifebench::testing {

class StatisticsTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    static std::vector<Comparison> compared(const QString& table, const QString& pair = {}, const QString& by = {}) {
        int skipped = 0;
        return compareGroups(observationsFromText(table, {"group", "value", pair, by}, skipped), !pair.isEmpty());
    }

    static Values wave(int count, double frequency, double shift) {
        Values values;
        for (int index = 1; index <= count; ++index) {
            values.push_back(std::sin(index * frequency) + shift);
        }
        return values;
    }

private Q_SLOTS:
    /// All expected values in this class were computed by R. The first two cases are Hollander and Wolfe's.
    void knownAnswers() {
        const Values a{.80, .83, 1.89, 1.04, 1.45, 1.38, 1.91, 1.64, .73, 1.46};
        const Values b{1.15, .88, .90, .74, 1.21};
        QCOMPARE(rankSumTest(a, b).statistic, 35);
        VERIFY_NEAR(rankSumTest(a, b).p, 0.2544122544, 1e-10);
        QCOMPARE(effectSize(a, b, false).a12, 0.7);

        const TestResult paired = signedRankTest(Values{1.83, .50, 1.62, 2.48, 1.68, 1.88, 1.55, 3.06, 1.30},
                                                 Values{.878, .647, .598, 2.05, 1.06, 1.29, 1.06, 3.14, 1.29});
        QCOMPARE(paired.statistic, 40);
        QCOMPARE(paired.p, 0.0390625);

        const TestResult tied = rankSumTest(Values{1, 2, 2, 3, 5}, Values{2, 3, 4, 5, 6, 6});
        QCOMPARE(tied.statistic, 6);
        VERIFY_NEAR(tied.p, 0.1147553033, 1e-10);

        const Values adjusted = holm({.01, .04, .03, .005});
        for (std::size_t index = 0; const double expected : {.03, .06, .06, .02}) {
            QCOMPARE(adjusted[index++], expected);
        }
    }

    void zerosTiesAndTheEdgeOfExactness() {
        const TestResult zeros = signedRankTest(Values{1, 2, 3, 4, 5, 6, 7, 8}, Values{1, 1, 1, 5, 2, 6, 3, 6});
        QCOMPARE(zeros.statistic, 19.5);
        VERIFY_NEAR(zeros.p, 0.0731397996589089, 1e-12);
        VERIFY_NEAR(signedRankTest(wave(49, 1, 0.3), wave(49, 1.7, 0)).p, 0.0715741594116644, 1e-12);
        VERIFY_NEAR(signedRankTest(wave(50, 1, 0.3), wave(50, 1.7, 0)).p, 0.0680810976786385, 1e-12);
        VERIFY_NEAR(rankSumTest(wave(49, 1, 0.3), wave(40, 1.7, 0)).p, 0.029890983206306, 1e-12);
        VERIFY_NEAR(rankSumTest(wave(200, 1, 1.5), wave(60, 1.7, 0)).p / 4.17939772040671e-22, 1, 1e-10);
    }

    void theBootstrapIntervalHoldsTheEstimateAndUsesPairs() {
        const Values a = wave(30, 1, 0.2);
        const Values b = wave(30, 1, 0);
        const EffectSize paired = effectSize(a, b, true);
        const EffectSize unpaired = effectSize(a, b, false);
        QVERIFY(paired.low < paired.a12 && paired.a12 < paired.high && paired.low > 0.5);
        QVERIFY(unpaired.low < 0.5 && unpaired.high - unpaired.low > 2 * (paired.high - paired.low));
    }

    void identicalGroupsShowNoClearDifference() {
        const QString table = "group,pair,value\na,1,5\na,2,5\nb,1,5\nb,2,5\n";
        for (const QString pair : {"pair", ""}) {
            const std::vector<Comparison> rows = compared(table, pair);
            QVERIFY(testsCsv(rows).endsWith(",1,1,0.5,0.5,0.5\n"));
            VERIFY_CONTAINS(rows[0].sentence(Better::Higher), "no clear difference");
        }
        VERIFY_CONTAINS(compared(table, "pair")[0].sentence(Better::Higher), "Fewer than six pairs");
    }

    void theSentenceFollowsTheMetricsDirection() {
        std::vector<Observation> all;
        for (int pair = 0; pair < 12; ++pair) {
            all.push_back({"low", {}, QString::number(pair), 1.0 * pair});
            all.push_back({"high", {}, QString::number(pair), pair + (pair == 0 ? -0.5 : pair)});
        }
        VERIFY_CONTAINS(compareGroups(all, true)[0].sentence(Better::Higher), "high beat low in 11 of 12 paired runs");
        VERIFY_CONTAINS(compareGroups(all, true)[0].sentence(Better::Lower), "low beat high in 11 of 12 paired runs");
    }

    void groupsAreComparedWithinStrataFromUntidyTables() {
        const std::vector<Comparison> rows = compared(
            "Results 2\n\nPlace;Value;Group\nmoon;1,5;arm 2\nmoon;2;arm 1\nflat;NA;arm 2\nflat;3;arm 2\nflat;4;arm 1\n",
            {}, "place");
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0].a + rows[0].b + rows[1].a, "arm 2 moonarm 1 moonarm 2 flat");
        QCOMPARE(rows[0].medianA, 1.5);
        VERIFY_CONTAINS(refusal([] { compared("group,pair,value\na,1,5\na,1,6\n", "pair"); }), "the pair \"1\" twice");
        QCOMPARE(compared("group,value\na,NA\nb,1\na,2\n")[0].a, "a");
        QCOMPARE(compared("group,value\na,\"1,200\"\nb,950.5\n")[0].medianA, 1200);
        QCOMPARE(compared("group,value\na,1.200\nb,950\n")[0].medianA, 1.2);
        VERIFY_CONTAINS(refusal([] { compared("group,value\na,\"1,200\"\nb,950\n"); }), "fraction or thousands");
        VERIFY_CONTAINS(refusal([] { compared("group;value\na;1.200\nb;950\n"); }), "fraction or thousands");
        VERIFY_CONTAINS(refusal([] { compared("group,value\na,five\n"); }), "line 2, column \"value\"");
    }
};

LIFEBENCH_SUITE(StatisticsTest)

} // namespace lifebench::testing

#include "statistics_test.moc"
