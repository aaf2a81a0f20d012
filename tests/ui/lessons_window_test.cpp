#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/run/job.h"
#include "core/run/lesson_run.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/document/twin_keeper.h"
#include "ui/view/footage.h"
#include "ui/widgets/number_box.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/lessons/lesson_editor.h"
#include "ui/window/lessons/lesson_sliders.h"
#include "ui/window/twins/split_view.h"
#include "ui/window/twins/twin_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace lifebench::testing {

class LessonsWindowTest : public QObject {
    Q_OBJECT

    LessonGuide& guide() { return m_driver->window().activeWorkspace().guide(); }

    void open(const QString& name) {
        m_driver->window().files().openListed(builtInPreset(name));
        m_driver->session().transport().setPace(0);
        m_driver->record();
    }

    void click(const char* name) { QTest::mouseClick(&m_driver->find<QToolButton>(name), Qt::LeftButton); }

    void takeSteps(Step steps) {
        m_driver->session().transport().step(steps);
        QTRY_VERIFY_WITH_TIMEOUT(!m_driver->session().transport().isBusy(), 30'000);
        m_driver->record();
    }

    void doIt() {
        click("doIt");
        QTRY_VERIFY_WITH_TIMEOUT(guide().progress() == LessonGuide::Progress::Taken, 60'000);
    }

    void makeTwin(const QString& what, const QString& value = {}) {
        m_driver->press(Qt::Key_T, Qt::ControlModifier);
        auto* dialog = m_driver->window().findChild<TwinDialog*>();
        QVERIFY(dialog != nullptr);
        auto* choice = dialog->findChild<QComboBox*>("what");
        choice->setCurrentIndex(choice->findData(what));
        dialog->findChild<QLineEdit*>("value")->setText(value);
        dialog->accept();
        QTRY_VERIFY(m_driver->session().twins().state() != nullptr);
        m_driver->record();
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void doItTakesTheCourseThatIsTested_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"lesson-lumps", "lesson-two-floys", "lesson-two-swarms", "lesson-ghosts", "lesson-pressure"}) {
            QTest::newRow(name) << QString(name);
        }
    }

    void doItTakesTheCourseThatIsTested() {
        QFETCH(QString, name);
        open(name);
        const Preset preset = builtInPreset(name);
        LessonRun headless(preset);
        for (const LessonStep& step : preset.lesson->steps) {
            QCOMPARE(m_driver->find<QLabel>("captionText").text(), step.caption);
            QCOMPARE(m_driver->find<LessonSliders>().isVisible(), !step.sliders.isEmpty());
            if (step.hasAction()) {
                QVERIFY(!guide().outcome());
                doIt();
            }
            const StepOutcome expected = headless.take(step).value();
            QCOMPARE(Run(m_driver->record()).simulation().hash(), headless.run().simulation().hash());
            if (!step.expect.isEmpty()) {
                QVERIFY(guide().outcome().value().held);
                QCOMPARE(guide().outcome().value().text(), expected.text());
            }
            QCOMPARE(m_driver->find<ChartsPanel>().firstChart().value().series.front().key, step.chart);
            QCOMPARE(m_driver->document().preset().name, preset.name);
            click("stepNext");
        }
        QVERIFY(m_driver->document().preset().lesson && m_driver->document().preset().name != preset.name);
    }

    void theStudentCanDoItByHandOrSpoilIt() {
        open("lesson-walls");
        doIt();
        click("stepNext");
        takeSteps(400);
        QVERIFY(!guide().outcome()); // To wait is not enough.
        m_driver->fillIn(*m_driver->find<LessonSliders>().findChild<NumberBox*>("center_pull"), "0.002");
        takeSteps(200);
        QVERIFY(guide().outcome().value().held);

        guide().startOver();
        QVERIFY(m_driver->document().preset() == builtInPreset("lesson-walls"));
        doIt();
        click("stepNext");
        m_driver->document().change({}, {{"force_scale", 50.0}});
        doIt();
        VERIFY_CONTAINS(m_driver->find<QLabel>("captionVerdict").text(), "Not this time");
    }

    void aTeacherWritesALessonAndHandsItOut() {
        m_driver->load(builtInPreset("floys"));
        LessonEditor::showFor(guide(), &m_driver->window());
        auto* editor = m_driver->window().findChild<LessonEditor*>();
        m_driver->document().change({}, {{"collision_distance", 3000.0}});
        editor->findChild<QPlainTextEdit*>("stepCaption")->setPlainText("Keep <b>apart");
        Driver::click("Take My Changes", editor);
        editor->findChild<NumberBox*>("stepRun")->setValue(300);
        auto* expectation = editor->findChild<QLineEdit*>("stepExpect");
        const auto* report = editor->findChild<QLabel*>("lessonReport");
        expectation->setText("gyration_radus > 40");
        Driver::click("Check", editor);
        VERIFY_CONTAINS(editor->findChild<QLabel*>("problem")->text(), "gyration_radius");
        expectation->setText("avg_nearest_distance < 5");
        Driver::click("Check", editor);
        QTRY_COMPARE(report->text().count("did not hold"), 3);
        expectation->setText("avg_nearest_distance > 15");
        Driver::click("Check", editor);
        QTRY_VERIFY(report->text().contains("Every expectation held"));
        m_driver->answerFileDialog(m_driver->path("apart.json"));
        Driver::click("Save", editor);
        QTRY_VERIFY(report->text().startsWith("Saved"));
        Driver::click("Open It", editor);

        const Preset handedOut = openPreset(m_driver->path("apart.json")).preset;
        QVERIFY(handedOut.parameters == builtInPreset("floys").parameters);
        QCOMPARE(handedOut.lesson->steps.at(0).set, (QJsonObject{{"collision_distance", 3000}}));
        QVERIFY(m_driver->document().preset() == handedOut);
        QCOMPARE(m_driver->find<QLabel>("captionText").text(), "Keep <b>apart");
        QCOMPARE(m_driver->find<QLabel>("captionText").textFormat(), Qt::PlainText);
    }

    void everyModelShowsANudgedTwin_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"chase", "floys", "lesson-loopholes", "ecosystem-tidepool", "problems"}) {
            QTest::newRow(name) << QString(name);
        }
    }

    void everyModelShowsANudgedTwin() {
        QFETCH(QString, name);
        m_driver->load(builtInPreset(name));
        makeTwin("nudge");
        takeSteps(10);
        QCOMPARE(m_driver->session().twins().state()->frame->step, 10);
        const auto& twinView = m_driver->find<ModelView>("twinView");
        QTRY_VERIFY(std::abs(twinView.width() - m_driver->window().activeWorkspace().view().width()) <= 1);
        const auto& divergence = m_driver->find<ChartView>("divergence");
        QTRY_VERIFY(divergence.isVisible() && !divergence.chart().series.isEmpty() &&
                    divergence.chart().series.front().points.back().x() == 10);
        QVERIFY(divergence.chart().yScale == Scale::Log);
        m_driver->window().retranslate();
        Job job;
        QCOMPARE(m_driver->window().activeWorkspace().split().footage()->still({{640, 200}}, job).size(),
                 QSize(640, 200));
        click("keepOriginal");
        QTRY_VERIFY(m_driver->window().findChild<ModelView*>("twinView") == nullptr);
        QCOMPARE(Run(m_driver->record()).simulation().hash(), hashAfter(builtInPreset(name), 10));
    }

    void aTwinIsChartedFilmedAndKept() {
        m_driver->load(builtInPreset("floys"));
        makeTwin("max_speed", "1");
        takeSteps(50);
        QCOMPARE(m_driver->find<QLabel>("twinTitle").text(), "Twin: Speed limit (px/step) = 1");
        m_driver->find<ChartsPanel>().feature("mean_speed");
        const QList<Series> lines = m_driver->find<ChartsPanel>().firstChart().value().series;
        QCOMPARE(lines.size(), 2);
        QCOMPARE_GT(lines[0].points.back().y(), 1.5 * lines[1].points.back().y());

        // Each half of a film is the film of that run alone.
        const RunRecord original = m_driver->record();
        const auto both = m_driver->window().activeWorkspace().split().footage();
        const QImage frame = both->reel({{642, 260}, true, true}, original, {60, 1})({});
        const auto alone = m_driver->window().activeWorkspace().view().footage();
        const Framing half{{320, 240}, true, true};
        const auto same = [&](int left, const RunRecord& record) {
            QImage expected = alone->reel(half, record, {60, 1})({});
            expected.setDevicePixelRatio(frame.devicePixelRatio());
            return frame.copy({{left, 20}, half.size}) == expected;
        };
        click("keepTwin");
        QTRY_VERIFY(m_driver->session().twins().state() == nullptr);
        const RunRecord kept = m_driver->record();
        QVERIFY(same(0, original) && same(322, kept) && !same(322, original));

        QCOMPARE(m_driver->document().parameters().real("max_speed"), 1.0);
        QCOMPARE(Run(kept).simulation().hash(), hashAfter(m_driver->document().preset(), 50));
        m_driver->document().undoStack().undo();
        QCOMPARE(Run(m_driver->record()).simulation().hash(), Run(original).simulation().hash());
    }

    void aTwinThatNeedsAFreshStartRestartsBoth() {
        m_driver->load(builtInPreset("floys"));
        takeSteps(20);
        makeTwin("count", "4");
        QCOMPARE(m_driver->record().step, 0);
        QCOMPARE(m_driver->session().twins().state()->preset.parameters.integer("count"), 4);
        m_driver->document().undoStack().undo();
        QCOMPARE(m_driver->record().step, 20);
        QVERIFY(m_driver->session().twins().state() == nullptr);
    }
};

LIFEBENCH_SUITE(LessonsWindowTest)

} // namespace lifebench::testing

#include "lessons_window_test.moc"
