#include "core/formats/lab/experiment_folder.h"
#include "core/formats/own/built_ins.h"
#include "tests/support/experiments.h"
#include "tests/ui/lab/compare_driver.h"
#include "ui/compare/analysis/arm_colors.h"
#include "ui/compare/analysis/report.h"
#include "ui/compare/analysis/verdict_cards.h"
#include "ui/compare/setup/ready_studies.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

namespace lifebench::testing {

class VerdictWindowTest : public QObject {
    Q_OBJECT

    static lab::Experiment studyOfBits(const QStringList& factors, int repeats = 2) {
        Preset preset = builtInPreset("problems");
        preset.change({{"length", 24.0}, {"population", 10.0}, {"diagnostics", true}});
        lab::Experiment experiment = experimentVarying(preset, factors);
        experiment.repeats = repeats;
        return experiment;
    }

    static QList<QColor> colorsOf(const QString& factor) { return lab::factorColors(studyOfBits({factor}), 0); }

    /// Makes the runs into a folder of this name, and opens it.
    static void openFinished(CompareDriver& user, lab::Experiment experiment, const QString& name) {
        experiment.preset.name = name;
        writeExperimentFolder(user.path(name), {experiment, {}, resultsOf(experiment)});
        user.compare().open(user.path(name));
        QTRY_COMPARE(user.findings().study.name(), name);
    }

private Q_SLOTS:
    void aMethodHasOneColourInEveryStudy() {
        const QList<QColor> first = colorsOf("selection=top_half,lexicase,novelty");
        const QList<QColor> second = colorsOf("selection=novelty,rank,top_half,lexicase");
        QCOMPARE(first, (QList{second[2], second[3], second[0]}));
        QCOMPARE(colorsOf("survival=comma,plus").back(), colorsOf("survival=plus,steady_state").front());
    }

    void aWorldThatMayNeverBeSolvedIsComparedByItsFitness() {
        QCOMPARE(lab::studyOf(builtInPreset("problems")).metric, "solved_at");
        Preset formula = builtInPreset("problems");
        formula.change({{"problem", QString("formula")}});
        QCOMPARE(lab::studyOf(formula).metric, "best_fitness");
    }

    void noTwoArmsHaveOneColour() {
        for (const char* factor : {"selection=rank,top_half,rank,rank", "mutation_rate=0.001:0.3:0.001"}) {
            QSet<QRgb> colors;
            for (const QColor& color : colorsOf(factor)) {
                QVERIFY2(!colors.contains(color.rgb()), factor);
                colors << color.rgb();
            }
        }
    }

    void theTabSaysWhatIsShownAfterASecondExperimentIsOpened() {
        CompareDriver user(builtInPreset("problems"));
        openFinished(user, studyOfBits({"selection=top_half,rank"}), "first");
        user.showPage("Pressure");
        openFinished(user, studyOfBits({"selection=tournament,rank"}), "second");
        const auto& tabs = user.part<QTabBar>("pages");
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Progress");
        QVERIFY(user.part<ChartView>("curve").isVisible());
        user.showPage("Pressure");
        QVERIFY(user.part<ChartView>("pressure").isVisible());
    }

    void theWinnerStandsFirstInTheWindowOnThePodiumAndInTheReport() {
        CompareDriver user(builtInPreset("problems"));
        lab::Experiment experiment = studyOfBits({"selection=random_search,top_half"}, 10);
        experiment.countsEvaluations = true;
        experiment.budget = 300;
        openFinished(user, experiment, "clear");
        const lab::Analysis& analysis = user.analysis();
        const lab::PanelVerdict& panel = analysis.verdict.panels.at(0);
        QCOMPARE(panel.winners(), QStringList{"top_half"});
        QCOMPARE(analysis.armsForPodium(), (std::vector<std::size_t>{1, 0}));
        const QStringList drawn = user.verdict().split(u'\n');
        QVERIFY(drawn.contains(panel.headline) && drawn.contains("Median (quartiles), points"));
        QCOMPARE(drawn.value(drawn.indexOf("Top half") + 1) + " points", panel.arms[0].valueText);
        QCOMPARE_LT(drawn.indexOf("Top half"), drawn.indexOf("Random search"));

        const QList<lab::CardRow> rows = lab::ShownVerdict::of(analysis.verdict, {Qt::red, Qt::blue}).cards[0].rows;
        QVERIFY(rows[0].leadsClearly && rows[0].color == Qt::blue && !rows[1].wins);
        VERIFY_NEAR(rows[1].bar.span() / rows[0].bar.span(), panel.arms[1].spread.median / panel.arms[0].spread.median,
                    1e-9);
        const QString report = lab::htmlReport(analysis);
        VERIFY_CONTAINS(report, "<p>" + panel.headline);
        VERIFY_CONTAINS(report, R"(<td class="clear">Top half</td>)");
    }

    void armsThatSpendUnequallyAreJudgedAtEqualEvaluations() {
        CompareDriver user(builtInPreset("problems"));
        openFinished(user, studyOfBits({"survival=plus,steady_state"}), "unequal");
        QVERIFY(user.findings().cutsRuns());
        VERIFY_CONTAINS(user.verdict(), "unequal evaluations");
    }

    void timesWaitForATargetWhereNoOptimumIsKnown() {
        CompareDriver user(builtInPreset("problems"));
        lab::Experiment experiment = studyOfBits({"selection=top_half,rank"});
        experiment.preset.change({{"problem", QString("noise")}});
        openFinished(user, experiment, "rugged");
        auto& outcome = user.part<QComboBox>("outcome");
        CompareDriver::choose(outcome, "Time to target");
        const QLabel& request = *user.part<QWidget>("request").findChild<QLabel*>();
        QVERIFY(request.isVisible() && request.text().contains("No optimum is known"));
        QCOMPARE(outcome.currentText(), "Final value");
        user.fillIn(user.part<QLineEdit>("target"), "0.6");
        QTRY_VERIFY(user.findings().question.timeToTarget);
        QCOMPARE(user.findings().question.target, 0.6);
        QVERIFY(!request.isVisible());
    }

    void aLookStillCountsWhenItsRunsMoveToANewFolder() {
        CompareDriver user(builtInPreset("problems"));
        openFinished(user, studyOfBits({"selection=top_half,tournament,rank"}), "three");
        user.push("Rank");
        user.runToTheEnd("Apply");
        QVERIFY(user.compare().folder() != user.path("three"));
        QCOMPARE(user.analysis().verdict.looks, 2U);
        QCOMPARE(readExperimentFolder(user.compare().folder()).looks, (lab::Looks{6, 4}));
    }
};

LIFEBENCH_SUITE(VerdictWindowTest)

} // namespace lifebench::testing

#include "verdict_window_test.moc"
