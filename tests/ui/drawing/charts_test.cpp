#include "core/support/files.h"
#include "tests/ui/drawing/sample_figures.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/figure/plot_geometry.h"
#include "ui/widgets/number_box.h"
#include "ui/window/docks/charts_panel.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>

namespace lifebench::testing {

class ChartsTest : public QObject {
    Q_OBJECT

    static QLineEdit& field(const QWidget& dialog, const QString& name) {
        const auto fields = dialog.findChildren<QLineEdit*>();
        return **std::find_if(fields.begin(), fields.end(),
                              [&](const QLineEdit* each) { return each->accessibleName() == name; });
    }

    static void showAt(ChartView& view, const Figure& figure, QSize size) {
        view.setFigure(figure);
        view.resize(size);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
    }

private Q_SLOTS:
    void cleanup() { QSettings().remove("export"); }

    void thinningKeepsSpikes() {
        QList<QPointF> points;
        for (int x = 0; x < 100'000; ++x) {
            points << QPointF(x, x == 31'337 ? 9 : 1);
        }
        points[77'777].setY(-4);
        const QList<QPointF> kept = charts::thinned(points, {0, 100'000}, 200);
        QVERIFY(kept.size() <= 4 * 200 + 2);
        QVERIFY(kept.contains(QPointF(31'337, 9)) && kept.contains(QPointF(77'777, -4)));
    }

    void linesAreCutToTheAxes() {
        const QList<QPointF> line{{0, 0}, {10, 10}, {20, 0}};
        QCOMPARE(charts::thinned(line, {5, 15}, 10), (QList<QPointF>{{5, 5}, {10, 10}, {15, 5}}));
        QCOMPARE(charts::cutTo(line, {2, 6}), (QList<QList<QPointF>>{{{2, 2}, {6, 6}}, {{14, 6}, {18, 2}}}));
    }

    void legendZoomAndReadOut() {
        Driver driver;
        driver.load(particlePreset());
        driver.session().transport().step(200);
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

    void theLegendHidesANameInAllPanelsAndInTheExport() {
        const Figure figure = studyFigure("curves", armNames("en"));
        ChartView view;
        showAt(view, figure, {900, 400});
        const QSignalSpy changes(&view, &ChartView::hiddenChanged);
        const auto clickEntry = [&] {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              view.drawing().sketch.legend[1].box.center().toPoint());
        };
        clickEntry();
        view.setFigure(figure);
        QCOMPARE(view.drawing().plots[2].spec.chart.series.size(), 7);
        turnWheel(*view.viewport(), view.plotArea(1).center().toPoint(), 3);
        view.setFigure(figure);
        const Range zoomed = view.drawing().plots[2].x.range;
        QVERIFY(zoomed.span() < 5000 && zoomed.contains(5100));

        const Figure exported = ExportDialog(view.figure(), {}, nullptr).figure();
        QCOMPARE(exported.charts.size(), 3);
        QVERIFY(exported.charts[2].xRange == zoomed && exported.charts[2].yScale == Scale::Log);
        QVERIFY(!figureFile(exported, {}, "svg").contains("Tournament"));
        clickEntry();
        QVERIFY(figureFile(view.figure(), {}, "svg").contains("Tournament"));
        QCOMPARE(changes.size(), 2);
    }

    void sidewaysDotsCanBeClickedInAnyPanel() {
        const Figure figure = studyFigure("boxes", armNames("en"));
        ChartView view;
        showAt(view, figure, {900, 400});
        QVERIFY(view.drawing().plots[2].sideways);
        const QSignalSpy clicks(&view, &ChartView::dotClicked);
        const Dot dot = figure.charts[2].boxes[5].dots[11];
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.placeOf(dot.at, 2).toPoint());
        QCOMPARE(clicks.value(0).value(0).toLongLong(), dot.id);
        view.setHidden({"Linear ranking"});
        VERIFY_CONTAINS(view.drawing().sketch.texts[0].lines.join(u' '), "Hidden: Linear ranking.");
    }

    void oneNotchZoomsIntoARoundedAxis() {
        Chart chart;
        chart.clouds = {{Qt::red, 2, {{{1.15, 1}, 0, {}}, {{1.85, 2}, 1, {}}}}};
        ChartView view;
        showAt(view, {{}, {chart}}, {200, 200});
        QVERIFY(view.drawing().plots[0].x.range.span() > 1.3 * 0.7);
        turnWheel(*view.viewport(), view.plotArea().center().toPoint(), 1);
        QVERIFY(view.drawing().plots[0].x.range.span() < 0.7);
    }

    void aDockHoldsAThousandBarsAtFullSize() {
        ChartView view;
        showAt(view, selectionFigure(1000), {420, 300});
        QVERIFY(view.drawing().sketch.fits && view.drawing().scale == 1);
        QVERIFY(view.plotArea(1).height() > 100 && view.plotArea(1).width() > 340);
        view.setFigure(selectionFigure(10));
        QCOMPARE(view.readOut(view.placeOf({5, 0}, 1).x(), 1), "Rank 5\nChildren: 1\nExpected: 0.75");
    }

    void whatCannotBeLegibleScrolls() {
        QStringList names;
        for (int arm = 0; arm < 60; ++arm) {
            names << QStringLiteral("Arm number %1").arg(arm);
        }
        ChartView view;
        showAt(view, studyFigure("boxes", names), {600, 250});
        QVERIFY(view.drawing().sketch.fits && view.drawing().scale == 1);
        QVERIFY(view.verticalScrollBar()->maximum() > 250);
        view.setFigure(studyFigure("boxes", {"a", "b"}));
        QCOMPARE(view.verticalScrollBar()->maximum(), 0);
    }

    void theExportDialogRemembersItsSizeAndOffersLogAxes() {
        const Figure figure = studyFigure("targets", armNames("en"));
        ExportDialog first(figure, {}, nullptr);
        first.show();
        QCOMPARE(first.page().millimetres, QSizeF(160, 0));
        for (const auto& [box, text] : {std::pair{0, "170"}, {1, "75"}}) {
            NumberBox* number = first.findChildren<NumberBox*>().at(box);
            number->setFocus();
            number->selectAll();
            QTest::keyClicks(number, text);
            QTest::keyClick(number, Qt::Key_Return);
        }
        for (QCheckBox* box : first.findChildren<QCheckBox*>()) {
            if (box->text() == "Logarithmic") {
                box->click();
            }
        }
        const Chart last = first.figure().charts.back();
        QVERIFY(last.xScale == Scale::Linear && last.yScale == Scale::Log && last.yRange == (Range{0, 100}));
        first.close();
        QCOMPARE(ExportDialog(figure, {}, nullptr).page().millimetres, QSizeF(170, 75));
        QCOMPARE(ExportDialog(selectionFigure(5), {}, nullptr).page().millimetres, QSizeF(170, 0));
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
        driver.session().transport().setRunning(false);
        driver.session().openRun().open(record, {});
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
            driver.session().transport().step(50);
            QTRY_VERIFY(!driver.session().transport().isBusy());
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
        driver.session().transport().step(5);
        TimerCounter counter;
        qApp->installEventFilter(&counter);
        const auto isStill = [&] {
            counter.count = 0;
            QTest::qWait(1100);
            return counter.count == 0;
        };
        QVERIFY(QTest::qWaitFor(isStill, 240'000)); // The library's thumbnails come first.
    }

    void aWorksheetHasTheChangesTheWorldAndItsMatrix() {
        Driver driver;
        driver.load(particlePreset({"count=40", "rules=[[0.1,0.8],[-0.4,0]]"}));
        driver.session().transport().step(20);
        QTRY_COMPARE(driver.session().frame()->step, 20);
        driver.document().change({}, {{"rules", 0.35, 0, 1}});
        driver.record();
        driver.find<ChartsPanel>().openExport();
        auto* dialog = driver.window().findChild<ExportDialog*>();
        const auto svg = [&] { return QString::fromUtf8(figureFile(dialog->figure(), {}, "svg")); };
        QVERIFY(!svg().contains("Red–Blue") && !svg().contains("<image"));
        QTRY_VERIFY(dialog->findChild<QCheckBox*>("showsExhibits")->isEnabled());
        dialog->findChild<QCheckBox*>("showsExhibits")->click();
        dialog->findChild<QCheckBox*>("labelsChanges")->click();
        for (const char* part : {"(1) Step 20: Red–Blue = 0.35", ">+0.35<", ">−0.40<", ">Blue<", "<image"}) {
            QVERIFY2(svg().contains(QString(part)), part);
        }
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
