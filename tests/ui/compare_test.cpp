#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/experiment_tables.h"
#include "core/models/creatures/genome_json.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/lab/compare_window.h"
#include "ui/lab/results_panel.h"
#include "ui/models/creatures/arena.h"
#include "ui/models/creatures/inspection.h"
#include "ui/widgets/file_dialogs.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace lifebench::testing {

class CompareTest : public QObject {
    Q_OBJECT

    template <typename Widget> Widget& part(const QString& name = {}) { return *m_compare->findChild<Widget*>(name); }
    const lab::Analysis& analysis() { return *part<lab::ResultsPanel>().analysis(); }
    lab::Experiment planned() { return part<lab::SetupPanel>().experiment(); }
    void click(const QString& text) { Driver::click(text, m_compare); }

    void choose(QComboBox& box, const QString& text) {
        QTest::keyClick(&box, Qt::Key_Home);
        for (int tries = 0; box.currentText() != text && tries < box.count(); ++tries) {
            QTest::keyClick(&box, Qt::Key_Down);
        }
        QCOMPARE(box.currentText(), text);
    }

    void setSize(const QString& repeats, const QString& budget) {
        m_driver->fillIn(part<QWidget>("repeats"), repeats);
        m_driver->fillIn(part<QWidget>("budget"), budget);
    }

    bool offers(const QString& text) {
        const auto buttons = m_compare->findChildren<QPushButton*>();
        return std::any_of(buttons.begin(), buttons.end(),
                           [&](const QPushButton* button) { return button->text() == text && button->isEnabled(); });
    }

    void runToTheEnd(const QString& button) {
        click(button);
        QTRY_VERIFY_WITH_TIMEOUT(
            offers("Start") && analysis().isComplete() && analysis().results.size() == planned().runCount(), 240'000);
    }

    std::unique_ptr<Driver> m_driver;
    lab::CompareWindow* m_compare = nullptr;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(particlePreset({"count=40"}));
        m_driver->press(Qt::Key_L, Qt::ControlModifier);
        m_compare = m_driver->window().findChild<lab::CompareWindow*>();
        QVERIFY(QTest::qWaitForWindowActive(m_compare));
    }

    void cleanup() { m_driver.reset(); }

    void opensReadyToCompareTwoMethods() {
        const lab::Experiment experiment = planned();
        QCOMPARE(experiment.label(0) + experiment.label(1), "top_halftournament");
        QVERIFY(experiment.runCount() == 60 && experiment.countsEvaluations && experiment.budget == 5100 &&
                experiment.audit);
        QCOMPARE(experiment.preset.parameters.choice("environment"), "flat");
        QCOMPARE_LE(m_compare->minimumSizeHint().height(), 680);
    }

    void pauseCancelReopenResumeAndExport() {
        setSize("15", "500");
        click("Start");
        QTRY_VERIFY_WITH_TIMEOUT(lab::finishedCount(analysis().results) >= 2, 30'000);
        click("Pause");
        VERIFY_CONTAINS(part<QLabel>("verdict").text(), "Provisional");
        m_driver->session().step(3);
        QTRY_COMPARE(m_driver->session().frame()->step, 3);
        click("Cancel");
        QTRY_VERIFY(offers("Save As…") && offers("Resume"));
        QVERIFY(QDir().mkpath(m_driver->path("kept")));
        m_driver->answerFileDialog(m_driver->path("kept"));
        click("Save As…");

        setSize("3", "200");
        QVERIFY(!offers("Resume"));
        m_driver->window().files().open(m_driver->path("kept/experiment.json"));
        QTRY_VERIFY(offers("Resume"));
        runToTheEnd("Resume");
        QVERIFY(!part<QLabel>("verdict").text().contains("Provisional"));
        QCOMPARE(readFile(m_driver->path("kept/tests.csv")), testsCsv(analysis().comparisons));
        QCOMPARE(m_compare->findChildren<creatures::Arena*>()[1]->racers()[0].recording->score.distance,
                 analysis().arms[1].champion->trophy.score);

        // A folder that holds something gets a new one inside, whose name is not yet taken.
        const QString named = m_driver->path("out/") + fileStem(planned().preset.name);
        QVERIFY(QDir().mkpath(named));
        m_driver->answerFileDialog(m_driver->path("out"));
        click("Export All…");
        QVERIFY(QDir(named).isEmpty());
        for (const char* name : {"report.html", "runs.csv", "series.csv", "tests.csv", "iohanalyzer.csv", "curve.svg",
                                 "diversity.pdf", "box.png", "champion-1-tournament.json"}) {
            QVERIFY2(QFileInfo(named + "-2/" + name).size() > 100, name);
        }
    }

    void aPointOpensItsRunAndChampion() {
        setSize("2", "333");
        runToTheEnd("Start");
        auto& boxes = part<ChartView>("box");
        const Dot dot = boxes.chart().boxes[1].dots[1];
        QTest::mouseClick(boxes.viewport(), Qt::LeftButton, {}, boxes.placeOf(dot.at).toPoint());
        QTRY_VERIFY(m_driver->document().preset().name == u"tournament, repeat 1");
        QTRY_VERIFY(m_driver->find<creatures::Inspection>().creature() &&
                    m_driver->find<creatures::Inspection>().creature()->score.distance == dot.at.y());
    }

    void numbersGiveACurveAndTwoAHeatMap() {
        auto& world = part<QComboBox>("world");
        QTest::keyClick(&world, Qt::Key_Down);
        QCOMPARE(planned().preset.parameters.integer("count"), 40);
        setSize("2", "10");
        runToTheEnd("Start");
        QCOMPARE(part<ChartView>("sweep").chart().series[0].points.size(), 3);

        click("+ Parameter");
        choose(*m_compare->findChildren<QComboBox*>("parameter").back(), "Friction");
        choose(*m_compare->findChildren<QComboBox*>("form").back(), "A range");
        QCOMPARE(planned().label(14), "1 0.86");
        runToTheEnd("Start");
        QCOMPARE(part<ChartView>("heatmap").chart().patches.size(), 15);
    }

    void aNumberBesideAChoiceGivesNamedLinesInTheirArmsHues() {
        click("+ Parameter");
        choose(*m_compare->findChildren<QComboBox*>("parameter").back(), "Mutation rate");
        click("+ Value");
        setSize("1", "100");
        runToTheEnd("Start");
        const QList<Series> lines = part<ChartView>("sweep").chart().series;
        QCOMPARE(lines.size(), 2);
        QVERIFY(part<QLabel>("sweepLegend").isVisible());
        QSet<QRgb> colors;
        for (qsizetype arm = 0; const BoxSummary& box : part<ChartView>("box").chart().boxes) {
            const Series& line = lines[arm++ % 2];
            VERIFY_CONTAINS(part<QLabel>("sweepLegend").text(), line.color.name() + "'>■</span>&nbsp;" + line.name);
            VERIFY_NEAR(box.color.hue(), line.color.hue(), 1);
            colors << box.color.rgb();
        }
        QCOMPARE(colors.size(), 6);
    }

    void theComparedParameterBecomesAList() {
        click("List the Arms Freely");
        click("+ Arm");
        QVERIFY(offers("Start"));
        QCOMPARE(planned().label(0) + ", " + planned().label(1) + ", " + planned().label(2),
                 "top_half, tournament, tournament (2)");
    }

    void armsCanBeListedFreely() {
        click("Tournament");
        click("Top half");
        QVERIFY(part<QLabel>("problem").isVisible() && !offers("Start"));
        writeFile(m_driver->path("arms.json"),
                  R"({"format": "lifebench", "version": 1, "model": "creatures", "evaluations": 200,
        "arms": [{"name": "half"}, {"name": "of 5", "parameters": {"selection": "tournament", "tournament_size": 5}}]})");
        m_compare->open(m_driver->path("arms.json"));
        QTRY_VERIFY(offers("Start"));
        click("+ Arm");
        QTest::qWait(20);
        m_driver->fillIn(*m_compare->findChildren<QWidget*>("arm").back(), "of 2");
        const auto sizes = m_compare->findChildren<QWidget*>();
        m_driver->fillIn(**std::find_if(sizes.rbegin(), sizes.rend(),
                                        [](const QWidget* each) {
                                            return each->isVisible() && each->accessibleName() == u"Tournament size";
                                        }),
                         "2");
        QCOMPARE(planned().label(2), "of 2");
        QCOMPARE(planned().presetOf(1).parameters.integer("tournament_size"), 5);
        QCOMPARE(planned().presetOf(2).parameters.integer("tournament_size"), 2);
    }
};

LIFEBENCH_SUITE(CompareTest)

} // namespace lifebench::testing

#include "compare_test.moc"
