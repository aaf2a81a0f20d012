#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/plot_geometry.h"

#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>

namespace lifebench::testing {

class ChartsTest : public QObject {
    Q_OBJECT

    static QLineEdit& field(const QWidget& dialog, const QString& name) {
        const auto fields = dialog.findChildren<QLineEdit*>();
        return **std::find_if(fields.begin(), fields.end(),
                              [&](const QLineEdit* each) { return each->accessibleName() == name; });
    }

private Q_SLOTS:
    void thinningKeepsSpikes() {
        QList<QPointF> points;
        for (int x = 0; x < 100'000; ++x) {
            points << QPointF(x, x == 31'337 ? 9 : 1);
        }
        points[77'777].setY(-4);
        const QList<QPointF> kept = thinned(points, {0, 100'000}, 200);
        QVERIFY(kept.size() <= 402);
        QVERIFY(kept.contains(QPointF(31'337, 9)) && kept.contains(QPointF(77'777, -4)));
    }

    void linesAreCutToTheAxes() {
        const QList<QPointF> line{{0, 0}, {10, 10}, {20, 0}};
        QCOMPARE(thinned(line, {5, 15}, 10), (QList<QPointF>{{5, 5}, {10, 10}, {15, 5}}));
        QCOMPARE(cutTo(line, {2, 6}), (QList<QList<QPointF>>{{{2, 2}, {6, 6}}, {{14, 6}, {18, 2}}}));
    }

    void rangesAreRoundAndNeverEmpty() {
        Chart chart;
        chart.series = {{{}, {}, {{0, 3.2}, {10, 8.7}}}};
        QVERIFY(yRangeOf(chart, {0, 10}, 4) == (Range{2, 10}));
        chart.series[0].points = {{0, 5}};
        QVERIFY(xRangeOf(chart).span() > 0 && yRangeOf(chart, xRangeOf(chart), 4).span() > 0);
    }

    void legendZoomAndReadOut() {
        Driver driver;
        driver.load(particlePreset());
        driver.session().step(200);
        auto& speed = driver.find<ChartView>("mean_speed");
        auto& cohesion = driver.find<ChartView>("cohesion");
        QTRY_COMPARE(speed.chart().series.value(0).points.size(), 21);
        VERIFY_CONTAINS(speed.readOut(speed.plotArea().center().x()), "Step 100\nMean speed: ");

        QVERIFY(!cohesion.isVisible());
        Driver::click("Cohesion");
        QVERIFY(cohesion.isVisible());
        turnWheel(*speed.viewport(), speed.rect().center(), 3);
        QVERIFY(cohesion.chart().xRange.value().span() < 100);
        Driver::click("Show All");
        QVERIFY(!speed.chart().xRange);
    }

    void aLongRunIsThinnedOnlyForDisplay() {
        RunRecord record = Run(particlePreset({"count=4"})).record();
        std::vector<double> row = record.history.sample(0);
        const auto column = static_cast<std::size_t>(record.history.columns.indexOf("mean_speed"));
        for (record.step = 1; record.step <= 60'000; ++record.step) {
            row.front() = static_cast<double>(record.step);
            row[column] = record.step == 31'337 ? 99 : 1;
            record.history.append(row);
        }
        Driver driver;
        driver.session().setRunning(false);
        driver.session().open(record, {});
        auto& view = driver.find<ChartView>("mean_speed");
        const auto points = [&] { return view.chart().series.value(0).points; };
        QTRY_VERIFY(points().contains(QPointF(31'337, 99)));
        QVERIFY(points().size() < 5000 && !points().contains(QPointF(20'011, 1)));
        Q_EMIT view.xRangeWanted(Range{20'000, 20'100});
        QTRY_VERIFY(points().contains(QPointF(20'011, 1)));

        Driver::click("Show All");
        Driver::click("Export…");
        QTRY_VERIFY(driver.window().findChild<ExportDialog*>() != nullptr);
        driver.answerFileDialog(driver.path("all.csv"));
        Driver::click("Save…");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.path("all.csv")), 60'000);
        QCOMPARE(readFile(driver.path("all.csv")).count('\n'), 60'002);
    }

    void unseenChartsWaitAndThenCatchUp() {
        Driver driver;
        driver.load(particlePreset({"count=20"}));
        const auto& view = driver.find<ChartView>("mean_speed");
        const auto points = [&] { return view.chart().series.value(0).points.size(); };
        const auto checkCover = [&](const std::function<void()>& cover, const std::function<void()>& uncover) {
            QTRY_COMPARE(points(), static_cast<qsizetype>(driver.session().history().rowCount()));
            const qsizetype before = points();
            cover();
            driver.session().step(50);
            QTRY_VERIFY(!driver.session().isBusy());
            driver.record();
            QTest::qWait(250);
            QCOMPARE(points(), before);
            uncover();
            QTRY_COMPARE(points(), before + 5);
        };
        checkCover([&] { driver.find<QDockWidget>("notebook").raise(); },
                   [&] { driver.find<QDockWidget>("charts").raise(); });
        checkCover([&] { driver.window().showMinimized(); }, [&] { driver.window().showNormal(); });
    }

    void noTimerRunsWhilePaused() {
        class TimerCounter : public QObject {
        public:
            bool eventFilter(QObject* /*target*/, QEvent* event) override {
                count += event->type() == QEvent::Timer ? 1 : 0;
                return false;
            }
            int count = 0;
        };
        Driver driver;
        driver.load(particlePreset({"count=20"}));
        driver.document().change({}, {{"friction", 0.5}});
        driver.session().step(5);
        TimerCounter counter;
        qApp->installEventFilter(&counter);
        const auto isStill = [&] {
            counter.count = 0;
            QTest::qWait(1100);
            return counter.count == 0;
        };
        QVERIFY(QTest::qWaitFor(isStill, 240'000)); // The library's thumbnails come first.
    }

    void theExportDialogChecksRangesAndCopies() {
        Driver driver;
        driver.load(particlePreset());
        Driver::click("Export…");
        auto* dialog = driver.window().findChild<ExportDialog*>();
        QTest::keyClicks(&field(*dialog, "X axis start"), "50");
        Driver::click("Copy");
        VERIFY_CONTAINS(driver.takeMessage(), "must end above");
        QTest::keyClicks(&field(*dialog, "X axis end"), "60");
        Driver::click("Copy");
        QCOMPARE(QApplication::clipboard()->image().width(), 1890);
    }
};

LIFEBENCH_SUITE(ChartsTest)

} // namespace lifebench::testing

#include "charts_test.moc"
