#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/latex_tables.h"
#include "core/lab/verdict.h"
#include "core/models/creatures/creature_model.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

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
                .trophy = {{}, made.distance, made.audited},
                .improvements = {{10, made.distance / 2}, {20 + static_cast<std::int64_t>(repeat), made.distance}}}));
        }
        return {experiment, results, question};
    }

    static QString said(const Findings& findings) { return verdict(findings, Naming::Keys).join(u'\n'); }

    static MadeUp rising(double group, double /*panel*/, double repeat) { return {10 * group + repeat}; }

    const QString m_two = "selection=top_half,rank";
    const QString m_four = "selection=top_half,rank,roulette,tournament";

private Q_SLOTS:
    void twoArmsGetASentence() {
        const Maker mostly = [](double group, double, double repeat) {
            return MadeUp{repeat + group * (repeat == 0 ? -0.5 : repeat)};
        };
        VERIFY_CONTAINS(said(findingsOf({m_two}, 12, mostly)), "rank beat top_half in 11 of 12 paired runs");
        // Lower is better for a time, and only rank gets this far.
        VERIFY_CONTAINS(said(findingsOf({m_two}, 8, rising, {.target = 10, .timeToTarget = true})),
                        "rank beat top_half in 8 of 8 paired runs: median 23.5 against ∞");
        const Maker even = [](double group, double, double repeat) { return MadeUp{std::fmod(group + repeat, 2)}; };
        VERIFY_CONTAINS(said(findingsOf({m_two}, 8, even)), "no clear difference between top_half and rank");
    }

    void aDesignThatCannotDecideDoesNotClaimThereIsNoDifference() {
        const QString text = said(findingsOf({m_four, "environment=flat,moon"}, 8, rising));
        VERIFY_CONTAINS(text, "Too few repeats: 8 can never reach p < 0.05 in this design. It needs at least 9.");
        VERIFY_CONTAINS(text, "moon: From the best mean rank down, with medians: tournament (33.5), roulette (23.5)");
        QVERIFY(!text.contains("no clear") && !text.contains("cannot be told"));
    }

    void theVerdictCoversTheWholeDesign() {
        const Maker make = [](double group, double panel, double repeat) {
            const double level = group == 1 || group == 2 ? 1.5 + 0.1 * std::fmod(group + repeat, 2) : group;
            return MadeUp{panel == 0 ? level : -level};
        };
        const Findings findings = findingsOf({m_four, "environment=flat,moon"}, 10, make);
        const QStringList text = verdict(findings, Naming::Keys);
        VERIFY_CONTAINS(text[0],
                        "tournament clearly beat all the others. These cannot be told apart: [rank, roulette].");
        VERIFY_CONTAINS(text[1], "top_half clearly beat all the others.");
        VERIFY_CONTAINS(text[2], "does not hold everywhere");
        VERIFY_CONTAINS(ranksCsv(findings), "\nflat,tournament,10,1,friedman,");
        VERIFY_CONTAINS(ranksCsv(findings), "\n,tournament,20,2.5,friedman,0,1,");
    }

    void aControlIsTheOnlyOpponent() {
        const Findings findings = findingsOf({m_four}, 7, rising, {.control = 1});
        QCOMPARE(findings.comparisons.size(), 3U);
        QCOMPARE(findings.comparisons[0].adjustedP, 3 * 2.0 / 128);
        VERIFY_CONTAINS(said(findings),
                        "Clearly better than rank: tournament, roulette. Clearly worse than rank: top_half.");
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
        VERIFY_CONTAINS(refusal([&] { findingsOf({m_two}, 4, rising, {.timeToTarget = true}); }), "needs a target");
    }

    void theAuditIsAMetricAndMayOverturnTheOrder() {
        const Maker make = [](double group, double panel, double repeat) {
            return MadeUp{10 + group + repeat, 10 + (panel == 0 ? group : -group) + repeat};
        };
        const QStringList design{m_two, "environment=flat,moon"};
        VERIFY_CONTAINS(said(findingsOf(design, 8, make)),
                        "flat: The order survives the audit. moon: The order does not "
                        "survive the audit, after which it is: top_half, rank.");
        VERIFY_CONTAINS(said(findingsOf(design, 8, make, {.metric = "best_distance_dt8"})), "moon: top_half beat rank");
    }

    void pressureIsBlamedOnlyWhereTheOrderFollowsIt() {
        const Maker make = [](double group, double panel, double repeat) {
            return MadeUp{10 * group + repeat, 0, panel == 0 ? group : std::fmod(2 * group + 2, 5)};
        };
        const QString text = said(findingsOf({m_four, "environment=flat,moon"}, 10, make));
        VERIFY_CONTAINS(text, "flat: Pressure accounts for the order: the harder an arm selects, the better");
        VERIFY_CONTAINS(text, "moon: Pressure does not account for the order (rank correlation 0).");
    }

    void unfinishedRunsLeaveTheirRepeatOutOfTheRanking() {
        const Findings whole = findingsOf({m_four}, 10, rising);
        Results some = whole.results;
        some.back() = nullptr;
        const Findings findings(whole.experiment, some);
        QCOMPARE(findings.overall->groups[0].count, 9U);
        QCOMPARE(findings.comparisonOf(0, 1, 0)->countA, 10U);
        VERIFY_CONTAINS(said(findings), "Provisional: 39 of 40");
        QCOMPARE(said({whole.experiment, Results(some.size())}), "");
    }

    void latexHasSensibleDigitsAndNoCommandsOfTheUsers() {
        const Maker make = [](double group, double, double repeat) {
            return MadeUp{group == 0 ? -1.23456e-7 : 12.3456 * group + repeat};
        };
        Findings findings = findingsOf({m_four}, 9, make);
        findings.experiment.factors[0].levels[1].name = "[50%] a_b & \\input{x}\n$^";
        const QString tex = latexTables(findings);
        VERIFY_CONTAINS(
            tex,
            R"({[}50\%{]} a\_b \& \textbackslash{}input\{x\} \$\textasciicircum{} & 9 & 16.3 & 14.3 to 18.3 & 3.00 \\)");
        VERIFY_CONTAINS(tex, R"(Top half & 9 & $-$1.2$\times10^{-7}$ &)");
        VERIFY_CONTAINS(tex, R"(\textbf{1.00})");
        QCOMPARE(tex.count("\\begin{table}"), 3);
    }
};

LIFEBENCH_SUITE(FindingsTest)

} // namespace lifebench::testing

#include "findings_test.moc"
