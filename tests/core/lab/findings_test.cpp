#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/latex_tables.h"
#include "core/lab/verdict/verdict.h"
#include "core/models/creatures/creature_model.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

namespace lifebench::testing::findings_test {

using namespace lifebench::lab;

/// The results here are made up, so that the right verdict is known.
class FindingsTest : public QObject {
    Q_OBJECT

    struct MadeUp {
        double distance;
        double audited = 0;
        double pressure = std::nan("");
    };
    using Maker = std::function<MadeUp(double group, double panel, double repeat)>;

    /// Each run reaches half of its distance after 10 evaluations, and all of it after 20 + its repeat.
    static Findings findingsOf(const QStringList& factors, int repeats, const Maker& make,
                               const Question& question = {}) {
        Experiment experiment = experimentVarying(presetWith(creatures::model(), {"population=10"}), factors);
        experiment.repeats = repeats;
        experiment.countsEvaluations = true;
        experiment.budget = 100;
        experiment.audit = make(0, 0, 0).audited != 0;
        Results results;
        for (std::size_t run = 0; run < experiment.runCount(); ++run) {
            const std::size_t repeat = experiment.repeatOf(run);
            const std::size_t panel = experiment.armOf(run) / experiment.groupCount();
            const MadeUp made = make(static_cast<double>(run % experiment.groupCount()), static_cast<double>(panel),
                                     static_cast<double>(repeat));
            results.push_back(std::make_shared<RunResult>(RunResult{
                .run = run,
                .bySteps = {{"step", "evaluations", "best_distance", "mean_pressure"},
                            {9, 100, made.distance, made.pressure}},
                .bestIndividual = {{}, made.distance, made.audited},
                .improvements = {{10, made.distance / 2}, {20 + static_cast<std::int64_t>(repeat), made.distance}}}));
        }
        return {experiment, results, question};
    }

    static QString said(const Findings& findings) { return verdictText(verdictOf(findings)); }

    static MadeUp rising(double group, double /*panel*/, double repeat) { return {10 * group + repeat}; }

    const QString m_two = "selection=top_half,rank";
    const QString m_four = "selection=top_half,rank,roulette,tournament";

private Q_SLOTS:
    void anErraticArmThatTrailsABeatenOneSharesNoLead() {
        const auto headlineWith = [](double usualGap, int luckyRuns) {
            lab::OutsideTable table{"t", "arm", {}, "cost", {}, true, Better::Lower};
            for (int run = 0; run < 12; ++run) {
                const QString pair = QString::number(run);
                const double erratic = run < luckyRuns ? -100.0 * (run + 1) : run + usualGap;
                table.runs.insert(table.runs.end(), {{"best", {}, pair, 1.0 * run},
                                                     {"steady", {}, pair, 1.1 * run + 5},
                                                     {"erratic", {}, pair, erratic}});
            }
            const lab::Findings findings(lab::Study{.table = std::make_shared<const lab::OutsideTable>(table)});
            return lab::verdictOf(findings).panels.at(0).headline;
        };
        VERIFY_CONTAINS(headlineWith(20, 3), "No arm leads all others, but best beats one");
        VERIFY_CONTAINS(headlineWith(1, 5), "share the lead");
    }

    void twoArmsGetASentence() {
        const Maker mostly = [](double group, double, double repeat) {
            return MadeUp{repeat + group * (repeat == 0 ? -0.5 : repeat)};
        };
        VERIFY_CONTAINS(said(findingsOf({m_two}, 12, mostly)), "Rank wins, at 11.0 m against 5.5 m for Top half.");
        // Lower is better for a time, and only rank gets this far.
        VERIFY_CONTAINS(said(findingsOf({m_two}, 8, rising, {.target = 10, .timeToTarget = true})),
                        "Rank is fastest, with 8 successes in 8 runs against 0 in 8 for Top half.");
        const Maker even = [](double group, double, double repeat) { return MadeUp{std::fmod(group + repeat, 2)}; };
        VERIFY_CONTAINS(said(findingsOf({m_two}, 8, even)),
                        "There is no clear difference, with every median at 0.5 m.");
    }

    void aTinyNumberIsWrittenAlikeInEveryLocale() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const Maker tiny = [](double group, double, double) { return MadeUp{1e-6 + group * 1.5e-6}; };
        QLocale::setDefault(QLocale(QLocale::English));
        VERIFY_CONTAINS(said(findingsOf({m_two}, 8, tiny)), "at 2.5e-06 m against 1e-06 m");
        QLocale::setDefault(QLocale(QLocale::German));
        VERIFY_CONTAINS(said(findingsOf({m_two}, 8, tiny)), "at 2,5e-06 m against 1e-06 m");
    }

    void aDesignThatCannotDecideDoesNotClaimThereIsNoDifference() {
        const QString text = said(findingsOf({m_four, "environment=flat,moon"}, 8, rising));
        VERIFY_CONTAINS(text, "Too few repeats: 8 can never reach p < 0.05 in this design. It needs at least 9.");
        VERIFY_CONTAINS(text, "moon: There are too few results to decide, with medians from 3.5 m to 33.5 m.");
        QVERIFY(!text.contains("no clear"));
    }

    void theVerdictCoversTheWholeDesign() {
        const Maker make = [](double group, double panel, double repeat) {
            const double level = group == 1 || group == 2 ? 1.5 + 0.1 * std::fmod(group + repeat, 2) : group;
            return MadeUp{panel == 0 ? level : -level};
        };
        const Findings findings = findingsOf({m_four, "environment=flat,moon"}, 10, make);
        const Verdict verdict = verdictOf(findings);
        QStringList letters;
        for (const RankedArm& arm : verdict.panels.at(0).arms) {
            letters << arm.name.label + u' ' + arm.letters;
        }
        QCOMPARE(letters.join(", "), "tournament a, rank b, roulette b, top_half c");
        QCOMPARE(verdict.panels.at(1).winners(), QStringList{"top_half"});
        QVERIFY(!verdict.overall.value().differ);
        VERIFY_CONTAINS(verdictText(verdict), "does not hold everywhere");
        VERIFY_CONTAINS(ranksCsv(findings), "\nflat,tournament,10,1,friedman,");
        VERIFY_CONTAINS(ranksCsv(findings), "\n,tournament,10,2.5,friedman,0,1,");
    }

    void whoWinsEveryPanelWinsOverAll() {
        const Findings findings = findingsOf({m_four, "environment=flat,moon"}, 10, rising);
        QCOMPARE_GT(findings.overall.value().criticalDifference, 1);
        QCOMPARE(verdictOf(findings).overall.value().winners(), QStringList{"tournament"});
    }

    void aControlIsTheOnlyOpponent() {
        const Findings findings = findingsOf({m_four}, 7, rising, {.control = 1});
        QCOMPARE(findings.comparisons.size(), 3U);
        QCOMPARE(findings.comparisons[0].adjustedP, 3 * 2.0 / 128);
        VERIFY_CONTAINS(
            said(findings),
            "Tournament and Roulette (above the worst) beat the control, Tournament at 33 m against 13 m for Rank.");
        VERIFY_CONTAINS(said(findings), "may share a letter although they differ");
    }

    void aTargetGivesHitsAndTheExpectedTime() {
        const Findings findings = findingsOf({m_two}, 4, rising, {.target = 12});
        // Of rank's 10, 11, 12 and 13 m, two hit, after 22 and 23 evaluations; the others spend 100 each.
        QCOMPARE(summaryCsv(findings), "arm,n,median,q1,q3,mean,successes,ert\ntop_half,4,1.5,0.75,2.25,1.5,0,Inf\n"
                                       "rank,4,11.5,10.75,12.25,11.5,2,122.5\n");
        std::vector<double> corners;
        for (const SharePoint& point : findings.arms[1].hits->shares()) {
            corners.insert(corners.end(), {point.x, point.share});
        }
        QCOMPARE(corners, (std::vector<double>{1, 0, 22, 0.25, 23, 0.5, 100, 0.5}));
        VERIFY_CONTAINS(refusal([&] { findingsOf({m_two}, 4, rising, {.timeToTarget = true}); }), "needs a --target");
    }

    void theAuditIsAMetricAndMayOverturnTheOrder() {
        const Maker make = [](double group, double panel, double repeat) {
            return MadeUp{10 + group + repeat, 10 + (panel == 0 ? group : -group) + repeat};
        };
        const QStringList design{m_two, "environment=flat,moon"};
        VERIFY_CONTAINS(said(findingsOf(design, 8, make)), "Caution: Moon: The order does not survive the audit");
        VERIFY_CONTAINS(said(findingsOf(design, 8, make, {.metric = "best_distance_dt8"})), "moon: Top half wins");
    }

    void pressureIsOfferedOnlyWhereTheOrderGoesWithIt() {
        const QString six = "selection=top_half,rank,roulette,tournament,sigma,boltzmann";
        const auto explained = [](const QString& factor, const std::vector<double>& pressures) {
            const Maker make = [&](double group, double, double repeat) {
                return MadeUp{10 * group + repeat, 0, pressures.at(static_cast<std::size_t>(group))};
            };
            return verdictOf(findingsOf({factor}, 10, make)).explanations;
        };
        const Explanation plain = explained(six, {1, 2, 3, 4, 5, 6}).at(0);
        QCOMPARE(plain.text, "A better result goes with more pressure (rank correlation 1).");
        QCOMPARE(explained(six, {6, 5, 4, 3, 2, 1}).at(0).correlation, -1);
        QCOMPARE(explained(six, {1, 2, 3, 4, 6, 6}).at(0).exceptions, QStringList{"boltzmann"});
        QVERIFY(explained(six, {3, 6, 1, 5, 2, 4}).empty());
        QVERIFY(explained(six, {1, 1.05, 1.1, 1.2, 1.3, 1.4}).empty());
        QVERIFY(explained("mutation_rate=1:6:1", {1, 2, 3, 4, 5, 6}).empty());
        // Only the controls make these look like a pattern.
        QVERIFY(explained("selection=random_search,random_parents,rank,roulette,sigma,top_half", {0, 0.1, 2, 4, 3, 5})
                    .empty());
    }

    void aNarrowRandomSearchIsCalledAWeakControl() {
        const QString text = said(findingsOf({"whole_ranges=false,true", "selection=random_search"}, 6, rising));
        VERIFY_CONTAINS(text, "Caution: Search whole ranges off is a weak control");
    }

    void unfinishedRunsLeaveTheirRepeatOutOfTheRanking() {
        const Findings whole = findingsOf({m_four}, 10, rising);
        Results some = whole.study.results;
        some.back() = nullptr;
        const Findings findings(*whole.study.experiment, some);
        QCOMPARE(findings.overall->groups[0].count, 9U);
        QCOMPARE(findings.comparisonOf(0, 1, 0)->countA, 10U);
        VERIFY_CONTAINS(said(findings), "Provisional: 39 of 40");
        QCOMPARE(said({*whole.study.experiment, Results(some.size())}), "");
    }

    void latexHasSensibleDigitsAndNoCommandsOfTheUsers() {
        const Maker make = [](double group, double, double repeat) {
            return MadeUp{group == 0 ? -1.23456e-7 : 12.3456 * group + repeat};
        };
        Findings findings = findingsOf({m_four}, 9, make);
        findings.study.experiment->factors[0].levels[1].name = "[50%] a_b & \\input{x}\n$^";
        const QString tex = latexTables(findings);
        VERIFY_CONTAINS(
            tex,
            R"({[}50\%{]} a\_b \& \textbackslash{}input\{x\} \$\textasciicircum{} & 9 & 16.3 & 14.3 to 18.3 & 3.00 & c \\)");
        VERIFY_CONTAINS(tex, R"(Top half & 9 & $-$1.2$\times10^{-7}$ &)");
        VERIFY_CONTAINS(tex, R"(\textbf{1.00})");
        QCOMPARE(tex.count("\\begin{table}"), 4);
        QCOMPARE(tex.count("\\label{tab:"), 4);
        QVERIFY(!latexTables(findingsOf({m_four}, 5, make)).contains("textbf"));
        findings.study.experiment->factors[0].levels[1].name = "α ≥ ½ é ą 輪";
        VERIFY_CONTAINS(latexTables(findings),
                        R"($\alpha$ $\geq$ \anychar{½}{U+BD } é \anychar{ą}{a} \anychar{輪}{U+8F2A })");
    }
};

LIFEBENCH_SUITE(FindingsTest)

} // namespace lifebench::testing::findings_test

#include "findings_test.moc"

#include <QScopeGuard>
