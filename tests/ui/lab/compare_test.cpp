#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/plan.h"
#include "core/support/files.h"
#include "tests/support/experiments.h"
#include "tests/ui/lab/compare_driver.h"
#include "ui/compare/setup/value_editors.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/inspector/inspection.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/table_view.h"
#include "ui/window/setup/translations.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabWidget>

namespace lifebench::testing {

class CompareTest : public QObject {
    Q_OBJECT

    static Preset builtInWith(const QString& name, const Changes& changes) {
        Preset preset = builtInPreset(name);
        preset.change(changes);
        return preset;
    }

    static Preset fewCreatures() { return builtInWith("creatures", {{"population", 12.0}}); }
    static Preset smallProblem() { return builtInWith("problems", {{"length", 20.0}, {"population", 10.0}}); }

    static QStringList namesOf(const QList<Series>& lines) {
        QStringList names;
        for (const Series& series : lines) {
            names << series.name;
        }
        return names;
    }

private Q_SLOTS:
    void cleanup() { applyLanguage("en"); }

    void theCardsOfAStudyFitBesideTheirScrollBar() {
        CompareDriver user(builtInPreset("problems"));
        user.compare().resize(1280, 680);
        user.chooseStudy("Eight methods on three problems");
        const auto* design =
            qobject_cast<QScrollArea*>(user.part<lab::SetupPanel>().findChild<QTabWidget*>()->widget(0));
        QTRY_VERIFY(design->verticalScrollBar()->isVisible());
        QTRY_VERIFY(design->widget()->width() <= design->viewport()->width());
    }

    void everyReadyStudyCanDecideAndRaisesNoDoubt() {
        for (const lab::Experiment& study : readyStudies()) {
            study.check();
            QCOMPARE(lab::designWarnings(study), QStringList());
            QCOMPARE(study.sampledColumns().contains(lab::pressureMetric), study.evolves());
        }
    }

    void aUsersFunctionIsShownByItsName() {
        const lab::ValueEditor editor(smallProblem().model->info().parameters.at("selection"),
                                      QString("python:mine:0123456789abcdef"));
        QCOMPARE(editor.findChild<QComboBox*>()->currentText(), "mine");
    }

    void anotherStudyCanBeChosenWhileANumberIsHalfTyped() {
        CompareDriver user(builtInPreset("chase"));
        user.compare().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.compare()));
        user.part<lab::ValueEditor>().setFocus();
        QTest::keyClicks(QApplication::focusWidget(), "1");
        user.chooseStudy(readyStudies().front().preset.name);
        QCOMPARE(user.planned().preset.name, readyStudies().front().preset.name);
    }

    void aStudyThatStartsFromGivenBodiesKeepsThem() {
        CompareDriver user(builtInPreset("creatures"));
        lab::Experiment study = experimentVarying(fewCreatures(), {"selection=top_half,rank"});
        study.startFrom(genomesOf(Run(fewCreatures()).simulation()));
        writeFile(user.path("bodies.json"), experimentFile(study));
        user.compare().open(user.path("bodies.json"));
        QTRY_COMPARE(user.planned().founders, study.founders);
    }

    void opensOnTheWorldInViewAndEditsItsFixedSettings() {
        CompareDriver user(builtInWith("creatures-original", {{"scoring", QString("robust")}}));
        QCOMPARE(user.planned().label(0) + user.planned().label(1), "top_halftournament");
        QCOMPARE(user.planned().presetOf(1).parameters.choice("scoring"), "robust");
        VERIFY_CONTAINS(user.part<QLabel>("unusual").text(), "Robust");
        QCOMPARE_LE(user.compare().minimumSizeHint().height(), 680);
        QCOMPARE_LE(user.compare().minimumSizeHint().width(), 1270);

        // The form has no work to lose, so it follows.
        user.arriveFrom(builtInPreset("creatures-moon"));
        QCOMPARE(user.planned().preset.parameters.choice("environment"), "moon");

        user.part<QTabWidget>("form").setCurrentIndex(1);
        QVERIFY(!user.part<QWidget>("selection").isVisible());
        user.fillIn(user.part<QWidget>("tournament_size"), "5"); // Only the second arm uses it.
        QCOMPARE(user.planned().presetOf(1).parameters.integer("tournament_size"), 5);
        QCOMPARE(user.document().parameters().integer("tournament_size"), 2);

        user.arriveFrom(particlePreset({"count=40"}));
        QCOMPARE(user.planned().presetOf(1).parameters.integer("tournament_size"), 5);
        user.push("Take That World");
        QCOMPARE(user.planned().preset.parameters.integer("count"), 40);
    }

    void pauseCancelReopenResumeAndExport() {
        CompareDriver user(fewCreatures());
        user.setSize("20", "200");
        user.push("Start");
        QTRY_VERIFY_WITH_TIMEOUT(QFile(user.compare().folder() + "/journal.txt").size() > 0, 30'000);
        user.push("Pause");
        QTRY_VERIFY(user.verdict().contains("Provisional"));
        user.session().transport().step(3);
        QTRY_COMPARE(user.session().frame()->step, 3);
        user.push("Cancel");
        QTRY_VERIFY(user.offers("Save As…") && user.offers("Resume"));
        QVERIFY(QDir().mkpath(user.path("kept")));
        user.answerFileDialog(user.path("kept"));
        user.push("Save As…");
        QTRY_COMPARE(user.compare().folder(), user.path("kept"));

        user.setSize("3", "100");
        QVERIFY(!user.offers("Resume"));
        user.window().files().open(user.path("kept/experiment.json"));
        QTRY_VERIFY(user.offers("Resume"));
        user.runToTheEnd("Resume");
        QVERIFY(!user.verdict().contains("Provisional"));
        QCOMPARE(readFile(user.path("kept/tests.csv")), testsCsv(user.findings().comparisons));
        const std::size_t winner = user.analysis().verdict.panels[0].arms[0].group;
        QCOMPARE(user.compare().findChildren<creatures::Arena*>()[0]->racers()[0].recording->score.distance,
                 user.findings().arms[winner].champion->bestIndividual.score);

        // A folder that holds something gets a new one inside, whose name is not yet taken.
        const QString named = user.path("out/") + fileStem(user.planned().preset.name);
        QVERIFY(QDir().mkpath(named));
        user.answerFileDialog(user.path("out"));
        user.push("Export All…");
        QVERIFY(QDir(named).isEmpty());
        for (const char* name :
             {"report.html", "runs.csv", "series.csv", "tests.csv", "summary.csv", "tables.tex", "iohanalyzer.csv",
              "curve.svg", "diversity.pdf", "box.png", "ranks.pdf", "pressure.svg", "champion-1-tournament.json"}) {
            QVERIFY2(QFileInfo(named + "-2/" + name).size() > 100, name);
        }
    }

    void aPointOpensItsRunAndChampion() {
        CompareDriver user(fewCreatures());
        user.setSize("2", "55");
        user.runToTheEnd("Start");
        user.showPage("Final values");
        auto& boxes = user.part<ChartView>("box");
        const Dot dot = boxes.chart().boxes[1].dots[1];
        QTest::mouseClick(boxes.viewport(), Qt::LeftButton, {}, boxes.placeOf(dot.at).toPoint());
        QTRY_VERIFY(user.document().preset().name == u"tournament, repeat 1");
        QTRY_VERIFY(user.find<creatures::Inspection>().creature() &&
                    user.find<creatures::Inspection>().creature()->score.distance == dot.at.y());
    }

    void anyChampionJoinsAPausedReplayAtItsTime() {
        CompareDriver user(fewCreatures());
        for (const char* method :
             {"Roulette (above the worst)", "Rank", "Truncation", "Random parents", "Random search"}) {
            user.push(method);
        }
        user.setSize("1", "24");
        user.runToTheEnd("Start");
        QCOMPARE(user.compare().findChildren<creatures::Arena*>().size(), 6);
        auto& scrubber = user.part<QSlider>("scrubber");
        scrubber.setValue(scrubber.maximum() * 2 / 5);
        const QString last = user.analysis().verdict.panels[0].arms.back().name.words;
        user.toggle("champions", last);
        const creatures::Arena* added = user.compare().findChildren<creatures::Arena*>().value(6);
        QVERIFY(added != nullptr);
        QCOMPARE(added->racers()[0].name, last);
        QCOMPARE(added->time(), 6.0);
    }

    void resultsThatNoLongerMatchTheFormAreMarkedAndKept() {
        CompareDriver user(smallProblem());
        user.setSize("2", "50");
        user.runToTheEnd("Start");
        const QString first = user.compare().folder();
        auto& mark = user.part<QWidget>("outdated");
        QVERIFY(!mark.isVisible() && !user.offers("Start"));
        user.fillIn(user.part<QWidget>("budget"), "60");
        QVERIFY(mark.isVisible() && user.offers("Start"));
        user.push("Restore the Form");
        QVERIFY(!mark.isVisible() && user.planned().budget == 50);

        user.showPage("Tables");
        user.push("Top half");
        VERIFY_CONTAINS(mark.findChild<QLabel*>()->text(), "Top half");
        const QAbstractItemModel& rows = *user.part<TableView>().model();
        QVERIFY(rows.index(0, 0).data(Qt::FontRole).value<QFont>().strikeOut());
        QVERIFY(!rows.index(1, 0).data(Qt::FontRole).value<QFont>().strikeOut());
        user.push("Sigma scaling");
        VERIFY_CONTAINS(user.status(), "Runs kept: 14. Runs to make: 2.");
        user.runToTheEnd("Extend");
        QVERIFY(!mark.isVisible());
        QCOMPARE(readExperimentFolder(first).experiment.label(0), "top_half");
        for (const QString& folder : {first, user.compare().folder()}) {
            QCOMPARE(lab::finishedCount(readExperimentFolder(folder).results), 16U);
        }
    }

    void aNumberBesideAChoiceGivesNamedLinesAndAHeatMap() {
        CompareDriver user(smallProblem());
        user.push("+ Parameter");
        CompareDriver::choose(*user.compare().findChildren<QComboBox*>("parameter").back(), "Mutation rate");
        user.push("+ Value");
        user.setSize("1", "30");
        user.runToTheEnd("Start");
        user.showPage("Progress");
        const QList<Chart> panels = user.part<ChartView>("curve").figure().charts;
        QCOMPARE(panels.size(), 3);
        user.showPage("Sweep");
        const QList<Series> lines = user.part<ChartView>("sweep").chart().series;
        QCOMPARE(namesOf(lines), namesOf(panels[2].series));
        QCOMPARE(lines[7].points.size(), 3);
        QVERIFY(lines[7].color == panels[0].series[7].color && lines[7].color == panels[2].series[7].color);
        user.showPage("Heat map");
        QCOMPARE(user.part<ChartView>("heatmap").chart().patches.size(), 24);
    }

    void aRangeOfNumbersMakesPanelsOfWhichAnyCanBeChosen() {
        CompareDriver user(particlePreset({"count=20"}));
        user.push("+ Parameter");
        CompareDriver::choose(*user.compare().findChildren<QComboBox*>("parameter").back(), "Velocity kept");
        CompareDriver::choose(*user.compare().findChildren<QComboBox*>("form").back(), "A range");
        QCOMPARE(user.planned().label(14), "1 0.86");
        user.setSize("1", "10");
        user.runToTheEnd("Start");
        user.showPage("Progress");
        const auto& view = user.part<ChartView>("curve");
        user.toggle("panels", view.figure().charts[1].title);
        QCOMPARE(view.figure().charts.size(), 4);
        QVERIFY(view.figure().csv().contains("\n1 0.86,") && !view.figure().csv().contains("\n1 0.8,"));
    }

    void moreArmsThanTheFormCanFollowAreRefused() {
        CompareDriver user(smallProblem());
        auto& setup = user.part<lab::SetupPanel>();
        lab::Experiment wide = user.planned();
        const ParameterTable& table = wide.preset.model->info().parameters;
        wide.factors = {lab::factorFromText(table, "instance=1:101:1"), lab::factorFromText(table, "length=1:100:1")};
        setup.setExperiment(wide);
        VERIFY_CONTAINS(refusal([&] { std::ignore = setup.experiment(); }), "arms, but Compare takes at most");
    }

    void everyParameterCanBeVaried() {
        CompareDriver user(smallProblem());
        auto& picker = user.part<QComboBox>("parameter");
        for (int index = 0; index < picker.count(); ++index) {
            picker.setCurrentIndex(index);
            QCOMPARE(user.part<lab::SetupPanel>().draft().factors.at(0).key, picker.currentData().toString());
        }
    }

    void evolvingFlocksAreJudgedByBitesAndFlySideBySide() {
        CompareDriver user(builtInPreset("floys-evolving"));
        QVERIFY(user.planned().metric == u"bites" && user.planned().budget == 30'000);
        user.setSize("2", "2000");
        user.runToTheEnd("Start");
        const QList<QWidget*> flocks = user.compare().findChildren<QWidget*>("flock");
        QCOMPARE(flocks.size(), 3);
        for (QWidget* flock : flocks) {
            for (int change = 0; change < 3; ++change) {
                const QImage before = flock->grab().toImage();
                QTRY_VERIFY(flock->grab().toImage() != before);
            }
        }
        CompareDriver::choose(user.part<QComboBox>("metric"), "Best fitness");
        QTRY_COMPARE(user.verdict(), lab::notComparable(user.planned().metricSpec("best_fitness")));
    }

    void namesAreEditedAndSavedAndLeaveTheLabels() {
        CompareDriver user(smallProblem());
        user.setSize("1", "30");
        user.runToTheEnd("Start");
        const QByteArray runs = readFile(user.compare().folder() + "/runs.csv");
        user.push("Names…");
        QLineEdit& first = *user.part<lab::NamesDialog>().findChild<QLineEdit*>();
        user.fillIn(first, "Tournament");
        QVERIFY(user.part<lab::NamesDialog>().findChild<QLabel*>("problem")->isVisible());
        user.fillIn(first, "Halves");
        QTRY_COMPARE(user.part<ChartView>("curve").chart().series[0].name, "Halves");
        QTRY_COMPARE(readExperimentFolder(user.compare().folder()).experiment.factors[0].levels[0].name, "Halves");
        QCOMPARE(readFile(user.compare().folder() + "/runs.csv"), runs);
        QVERIFY(!user.part<QWidget>("outdated").isVisible());
    }

    void aChangeOfLanguageKeepsTheFormTheResultsAndTheView() {
        CompareDriver user(smallProblem());
        user.setSize("2", "30");
        user.runToTheEnd("Start");
        user.toggle("groups", "Tournament");
        user.showPage("Final values");
        user.fillIn(user.part<QWidget>("repeats"), "3");
        applyLanguage("ja");
        user.window().retranslate();
        QTRY_VERIFY(user.compare().findChild<ChartView*>("box") != nullptr);
        QCOMPARE(user.part<ChartView>("box").figure().hidden, QStringList{"トーナメント"});
        VERIFY_CONTAINS(user.compare().windowTitle(), "比較");
        QVERIFY(user.planned().repeats == 3 && lab::finishedCount(user.findings().study.results) == 16);
        QCOMPARE_LE(user.compare().minimumSizeHint().width(), 1270);
    }

    void theComparedParameterBecomesAList() {
        CompareDriver user(fewCreatures());
        user.push("List the Arms Freely");
        user.push("+ Arm");
        QVERIFY(user.offers("Start"));
        QCOMPARE(user.planned().label(0) + ", " + user.planned().label(1) + ", " + user.planned().label(2),
                 "top_half, tournament, tournament (2)");
    }

    void armsCanBeListedFreely() {
        CompareDriver user(fewCreatures());
        user.push("Tournament");
        user.push("Top half");
        QVERIFY(user.part<QLabel>("planFault").isVisible() && !user.offers("Start"));
        writeFile(user.path("arms.json"),
                  R"({"format": "lifebench", "version": 1, "model": "creatures", "evaluations": 200,
        "arms": [{"name": "half"}, {"name": "of 5", "parameters": {"selection": "tournament", "tournament_size": 5}}]})");
        user.compare().open(user.path("arms.json"));
        QTRY_VERIFY(user.offers("Start"));
        user.push("+ Arm");
        const auto lastField = [&] { return user.compare().findChildren<QWidget*>("arm").back(); };
        QTRY_VERIFY(lastField()->isVisible());
        user.fillIn(*lastField(), "of 2");
        const auto sizes = user.compare().findChildren<QWidget*>();
        user.fillIn(**std::find_if(sizes.rbegin(), sizes.rend(),
                                   [](const QWidget* each) {
                                       return each->isVisible() && each->accessibleName() == u"Tournament size";
                                   }),
                    "2");
        QCOMPARE(user.planned().label(2), "of 2");
        QCOMPARE(user.planned().presetOf(1).parameters.integer("tournament_size"), 5);
        QCOMPARE(user.planned().presetOf(2).parameters.integer("tournament_size"), 2);
    }
};

LIFEBENCH_SUITE(CompareTest)

} // namespace lifebench::testing

#include "compare_test.moc"
