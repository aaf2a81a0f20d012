#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/matrix/matrix_view.h"

namespace lifebench::testing {

class StoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The first minutes of a new user: edit a rule, watch, undo, and save the preset, the chart and the run.
    void editWatchUndoSaveAndExport() {
        Driver driver(LayoutKind::Calm);
        QTRY_VERIFY(driver.session().frame() && driver.session().frame()->step > 20);
        const Preset original = driver.document().preset();
        auto& grid = driver.find<MatrixView>();
        auto& chart = driver.find<ChartView>("mean_speed");

        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(grid.model()->index(0, 1)).center());
        driver.type("-1");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.window().isWindowModified());
        QTRY_COMPARE(chart.chart().markers.size(), 1);
        QCOMPARE(chart.chart().markers[0].text, "Red–Blue = -1");
        QTRY_VERIFY(chart.chart().series[0].points.back().x() > chart.chart().markers[0].x + 10);

        driver.answerQuestion("OK");
        driver.answerFileDialog(driver.path("mine"));
        driver.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(!driver.window().isWindowModified());
        QCOMPARE(openPreset(driver.path("mine.json")).preset.parameters.table("rules").at(0, 1), -1);

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.document().preset() == original);
        QTRY_COMPARE(chart.chart().markers.size(), 2);

        Driver::click("Charts");
        Driver::click("Export…");
        driver.answerFileDialog(driver.path("chart.svg"));
        Driver::click("Save…");
        QVERIFY(readFile(driver.path("chart.svg")).contains("Mean speed"));

        Driver::click("Pause");
        driver.answerFileDialog(driver.path("run.json"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!driver.window().isWindowModified());
        const RunRecord saved = openPreset(driver.path("run.json")).run.value();
        QCOMPARE(replay(saved).simulation().hash(), Run(saved).simulation().hash());
        QVERIFY(Run(saved).simulation().hash() != hashAfter(original, saved.step));

        driver.load(particlePreset());
        driver.answerFileDialog(driver.path("run.json"));
        driver.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(!driver.session().openRun().path().isEmpty());
        QCOMPARE(driver.record().state, saved.state);
        QVERIFY(driver.session().history() == saved.history);
    }
};

LIFEBENCH_SUITE(StoryTest)

} // namespace lifebench::testing

#include "story_test.moc"
