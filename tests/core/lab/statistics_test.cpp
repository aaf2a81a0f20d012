#include "core/formats/lab/outside/observation_table.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/statistics/distributions.h"
#include "core/statistics/letters.h"
#include "core/statistics/permutation.h"
#include "tests/support/testing.h"

using namespace lifebench::lab;

namespace lifebench::testing::statistics_test {

class StatisticsTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    static std::vector<Comparison> compared(const QString& table, const QString& pair = {}, const QString& by = {}) {
        QStringList notices;
        return compareGroups(groupObservations(
            outsideTableFromText(table, {"group", "value", pair, by.split(u',', Qt::SkipEmptyParts)}, notices).runs,
            !pair.isEmpty()));
    }

    static Grouped fourMethods(bool paired) {
        const QString table = "run,tournament,rank,roulette,random\n1,12.1,10.4,9.8,7.7\n2,11.5,11.9,8.2,6.0\n"
                              "3,14.0,12.2,12.2,9.1\n4,9.3,9.9,7.5,8.0\n5,13.4,10.0,11.1,5.2\n6,12.8,11.3,9.0,9.4\n";
        QStringList notices;
        return groupObservations(
            outsideTableFromText(table, {{}, {}, "run", {}, {"tournament", "rank", "roulette", "random"}}, notices)
                .runs,
            paired);
    }

    static Values wave(int count, double frequency, double shift) {
        Values values;
        for (int index = 1; index <= count; ++index) {
            values.push_back(std::sin(index * frequency) + shift);
        }
        return values;
    }

private Q_SLOTS:
    /// Expected values were computed by R, unless a comment derives them. The first two cases are Hollander and
    /// Wolfe's.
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
        VERIFY_NEAR(tied.p, 0.1255411255, 1e-10);

        const Values adjusted = holm({.01, .04, .03, .005});
        for (std::size_t index = 0; const double expected : {.03, .06, .06, .02}) {
            QCOMPARE(adjusted[index++], expected);
        }
    }

    void zerosTiesAndTheEdgeOfExactness() {
        const TestResult zeros = signedRankTest(Values{1, 2, 3, 4, 5, 6, 7, 8}, Values{1, 1, 1, 5, 2, 6, 3, 6});
        QCOMPARE(zeros.statistic, 19.5);
        // The ranks are 1.5, 1.5, 3.5, 3.5, 5 and 6, and 3 of their 64 subsets add up to 1.5 or less.
        QCOMPARE(zeros.p, 2 * 3.0 / 64);
        QCOMPARE(signedRankTest(Values{2, 2, 2, 2, 2}, Values{1, 1, 1, 1, 1}).p, 0.0625);
        VERIFY_NEAR(signedRankTest(wave(49, 1, 0.3), wave(49, 1.7, 0)).p, 0.0715741594116644, 1e-12);
        VERIFY_NEAR(signedRankTest(wave(50, 1, 0.3), wave(50, 1.7, 0)).p, 0.0680810976786385, 1e-12);
        VERIFY_NEAR(rankSumTest(wave(49, 1, 0.3), wave(40, 1.7, 0)).p, 0.029890983206306, 1e-12);
        VERIFY_NEAR(rankSumTest(wave(200, 1, 1.5), wave(60, 1.7, 0)).p / 4.17939772040671e-22, 1, 1e-10);
    }

    void theUnitDoesNotMatter() {
        for (const double unit : {1.0, 1000.0, 0.001, 1 / 0.3048}) {
            Values a{.21, .34, .15, .48, .26, .39, .12, .57};
            Values b{.23, .30, .11, .52, .18, .31, .04, .49};
            for (std::size_t index = 0; index < a.size(); ++index) {
                a[index] *= unit;
                b[index] *= unit;
            }
            QCOMPARE(signedRankTest(a, b).statistic, 32);
            QCOMPARE(signedRankTest(a, b).p, 0.0625);
        }
        QCOMPARE(signedRankTest(Values{2 + 1e-12, 0}, Values{1, 1}).statistic, 2);
    }

    void runsThatNeverHitRankLast() {
        const QString table = "group,pair,value\na,1,310\na,2,420\na,3,150\na,4,Inf\na,5,275\n"
                              "b,1,520\nb,2,inf\nb,3,∞\nb,4,610\nb,5,480\n";
        QCOMPARE(compared(table)[0].test.statistic, 4);
        VERIFY_NEAR(compared(table)[0].test.p, 0.0952380952, 1e-10);
        QCOMPARE(compared(table)[0].medianB, 610);
        // The three infinite differences share the ranks 3 to 5, and one of them is a's.
        QCOMPARE(compared(table, "pair")[0].test.statistic, 4);
        VERIFY_CONTAINS(testsCsv(compared("group,pair,value\na,1,Inf\na,2,-Inf\nb,1,Inf\nb,2,Inf\n", "pair")),
                        ",Inf,wilcoxon,0,1,");
    }

    void rankingsHaveTheirKnownAnswers() {
        const lab::Ranking paired = rankGroups(fourMethods(true), {Better::Higher}).at(0);
        VERIFY_NEAR(paired.test.statistic, 12.4576271186, 1e-10);
        VERIFY_NEAR(paired.test.p, 0.0059691695, 1e-10);
        VERIFY_NEAR(paired.criticalDifference, 1.9148, 5e-5);
        for (std::size_t group = 0; const double expected : {1.3333, 1.9167, 3.0833, 3.6667}) {
            VERIFY_NEAR(paired.groups[group++].meanRank, expected, 5e-5);
        }
        QCOMPARE(paired.bars(), (std::vector<Stretch>{{0, 2}, {1, 3}}));
        QCOMPARE(rankGroups(fourMethods(true), {Better::Lower}).at(0).bestFirst().front().label, "random");
        const lab::Ranking unpaired = rankGroups(fourMethods(false), {Better::Higher}).at(0);
        VERIFY_NEAR(unpaired.test.statistic, 13.4875308105, 1e-10);
        VERIFY_NEAR(unpaired.test.p, 0.0036925944, 1e-10);
        QCOMPARE(unpaired.bestFirst().front().label, "tournament");
    }

    void smallDesignsGetTheirExactP() {
        // n blocks of k groups agree wholly in one of (k!)^(n - 1) cases.
        QCOMPARE(permutationP(Blocks(4, {1, 2, 3})).value(), 1.0 / 216);
        // Of two groups, it is the sign test: 2 x (1 + 8) / 256 for 7 wins in 8.
        Blocks signs(7, {1, 2});
        signs.push_back({2, 1});
        QCOMPARE(permutationP(signs).value(), 18.0 / 256);
        // This one is sampled: 2 x (1 + 20 + 190 + 1140 + 4845 + 15504) / 2^20 for 15 wins in 20.
        signs.assign(15, {1, 2});
        signs.resize(20, {2, 1});
        VERIFY_NEAR(permutationP(signs).value(), 0.041389, 0.004);
        QCOMPARE(rankCorrelationP(Values{1, 2, 3, 4, 5}, Values{9, 7, 5, 3, 1}), 2.0 / 120);
    }

    void lettersAreSharedJustByThoseAlike() {
        for (Seed seed = 0; seed < 200; ++seed) {
            const auto alike = [&](std::size_t a, std::size_t b) { return Random(seed, {a + b, a * b}).chance(0.5); };
            const QStringList letters = compactLetters(7, alike);
            for (std::size_t pair = 0; pair < 49; ++pair) {
                const QString& first = letters[static_cast<qsizetype>(pair / 7)];
                const QString& second = letters[static_cast<qsizetype>(pair % 7)];
                QCOMPARE(std::ranges::any_of(first, [&](QChar each) { return second.contains(each); }),
                         pair / 7 == pair % 7 || alike(pair / 7, pair % 7));
            }
        }
    }

    /// From the tables of Demšar (2006), and of chi-square.
    void distributionsMatchTheirTables() {
        for (std::size_t groups = 2; const double q : {1.960, 2.344, 2.569, 2.728, 2.850, 2.949, 3.031, 3.102, 3.164}) {
            VERIFY_NEAR(nemenyiQ(groups++, 0.05), q, 1e-3);
        }
        VERIFY_NEAR(chiSquareAbove(3.841458820694124, 1), 0.05, 1e-12);
        VERIFY_NEAR(chiSquareAbove(5.991464547107979, 2), 0.05, 1e-12);
        VERIFY_NEAR(chiSquareAbove(14.067140449340169, 7), 0.05, 1e-12);
        VERIFY_NEAR(chiSquareAbove(124.34211340400407, 100), 0.05, 1e-12);
    }

    void strataOfDifferentScalesAreNeverPooled() {
        // b is better in both places, but has more of its rows where all values are low.
        const std::vector<Observation> rows{{"a", "high", {}, 100}, {"a", "high", {}, 101}, {"a", "high", {}, 102},
                                            {"b", "high", {}, 110}, {"a", "low", {}, 1},    {"b", "low", {}, 2},
                                            {"b", "low", {}, 3},    {"b", "low", {}, 4}};
        const std::vector<lab::Ranking> rankings = rankGroups(groupObservations(rows, false), {Better::Higher});
        QCOMPARE(rankings.size(), 3U);
        QCOMPARE(rankings[2].within, "");
        QCOMPARE(rankings[2].groups[1].meanRank, 1);
    }

    void theIntervalOfALargeTableAgreesWithTheBootstrap() {
        const Values a = wave(300, 1, 0.2);
        const Values b = wave(300, 1.01, 0);
        for (const bool paired : {false, true}) {
            const EffectSize drawn = effectSize(a, b, paired);
            const EffectSize computed = effectSizeByVariance(a, b, paired);
            QCOMPARE(computed.a12, drawn.a12);
            VERIFY_NEAR(computed.low, drawn.low, 0.004);
            VERIFY_NEAR(computed.high, drawn.high, 0.004);
        }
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
            QCOMPARE(rows[0].adjustedP, 1);
        }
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

} // namespace lifebench::testing::statistics_test

#include "statistics_test.moc"
