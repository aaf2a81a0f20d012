#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/core/evolution/searches.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/figure/extent.h"
#include "ui/evolution/selection_figure.h"
#include "ui/evolution/selection_panel.h"
#include "ui/models/problems/city_editor.h"
#include "ui/models/problems/population_picture.h"
#include "ui/models/problems/solution_inspector.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>

namespace lifebench::testing {

class ProblemsWindowTest : public QObject {
    Q_OBJECT

    /// The children that the Selection dock expects of the best, or -1 while it shows none.
    static double expectedOfBest(Driver& driver) {
        const Figure figure = driver.find<SelectionPanel>().findChild<ChartView*>()->figure();
        return figure.charts.size() < 2 ? -1 : figure.charts[1].series[1].points.value(0, {0, -1}).y();
    }

private Q_SLOTS:
    void theSelectionDockFollowsTheMethodWhilePaused() {
        Driver driver;
        driver.load(builtInPreset("problems"));
        QTRY_VERIFY(qFuzzyCompare(expectedOfBest(driver), 98 * (1 - 0.99 * 0.99)));
        driver.fillIn(driver.find<QWidget>("tournament_size"), "8");
        QTRY_VERIFY(qFuzzyCompare(expectedOfBest(driver), 98 * (1 - std::pow(0.99, 8))));

        auto& children = driver.find<QLineEdit>("children");
        QVERIFY(!children.isVisible());
        driver.document().change({}, {{"survival", QString("comma")}});
        driver.fillIn(children, "300");
        QTRY_VERIFY(qFuzzyCompare(expectedOfBest(driver), 300 * (1 - std::pow(0.99, 8))));
        children.clear();
        driver.press(Qt::Key_Return);
        QTRY_VERIFY(qFuzzyCompare(expectedOfBest(driver), 200 * (1 - std::pow(0.99, 8))));
        QCOMPARE(driver.record().step, 0);
    }

    void creaturesAndFloysHaveTheDockToo() {
        Driver driver;
        for (const char* name : {"creatures", "floys-evolving"}) {
            driver.load(builtInPreset(name));
            driver.find<QDockWidget>("outlook").raise();
            QTRY_VERIFY(expectedOfBest(driver) > 0);
        }
    }

    void aLargeGenerationIsChartedInGroupsAndExportedWhole() {
        const Run run(problemPreset("population=1000 selection=truncation problem=noise survival=none"));
        const Figure figure = selectionFigure(
            dynamic_cast<const evolution::PreviewsSelection&>(*run.simulation().frame()).selectionPreview({}),
            run.current().parameters);
        const QList<QPointF>& expected = figure.charts[1].series[1].points;
        QCOMPARE(expected.size(), 250);
        QCOMPARE(expected.front(), QPointF(2.5, 2));
        QCOMPARE(expected.back(), QPointF(998.5, 0));
        QCOMPARE(figure.csv().count('\n'), 1001);
    }

    void aMistakeInAFormulaIsPointedAtAndChangesNothing() {
        Driver driver;
        driver.load(builtInPreset("problems-formula"));
        auto& field = driver.find<QLineEdit>("fitness");
        driver.fillIn(field, "x1 - x2");
        driver.fillIn(field, "x1 + * x2");
        QCOMPARE(field.text(), "x1 + * x2");
        QCOMPARE(field.selectedText(), "*");
        QCOMPARE(driver.record().current().parameters.text("fitness"), "x1 - x2");
    }

    void thePictureShowsTheBitsAndAClickInspectsARow() {
        Driver driver;
        driver.load(problemPreset("population=4 length=8"));
        const auto frame = std::static_pointer_cast<const problems::ProblemFrame>(driver.session().frame());
        const QImage picture = driver.session().ui().picture(*frame, driver.document().preset(), {80, 40});
        for (int cell = 0; cell < 32; ++cell) {
            const bool isOne = problems::bitAt(frame->population.ranked[static_cast<std::size_t>(cell / 8)]->genome,
                                               static_cast<std::size_t>(cell % 8));
            QCOMPARE(qGray(picture.pixel(cell % 8 * 10 + 5, cell / 8 * 10 + 5)) > 128, isOne);
        }

        ModelView& view = driver.window().activeWorkspace().view();
        QPoint point(view.width() / 2, 0);
        while (problems::PopulationPicture::of(*frame, {}, view.size())->placeAt(point) != 2U) {
            QVERIFY(++point.ry() < view.height());
        }
        QTest::mouseClick(&view, Qt::LeftButton, {}, point);
        QTRY_VERIFY(isOnScreen(driver.find<problems::SolutionInspector>()));
        QCOMPARE(driver.find<problems::SolutionInspector>().findChild<QPlainTextEdit*>()->toPlainText(),
                 problems::genesText(frame->population.ranked[2]->genome, frame->problem->shape()));
    }

    void aCostOpensOnItsErrorOnALogarithmicAxis() {
        Driver driver;
        driver.load(builtInPreset("problems-rastrigin"));
        QTRY_VERIFY(driver.find<ChartView>("error").chart().yScale == Scale::Log);
        QVERIFY(driver.find<ChartView>("error").isVisible() && !driver.find<ChartView>("fitness").isVisible());
    }

    void negativeValuesAreNotLostOnALogarithmicAxis() {
        Chart chart{.key = {},
                    .title = {},
                    .unit = {},
                    .xTitle = {},
                    .series = {{{}, {}, {{0, -90}, {1, -2}}}},
                    .yScale = Scale::Log};
        QCOMPARE(charts::yExtentOf(chart).range(), (Range{-90, -2}));
        chart.series[0].points << QPointF(2, 5);
        QCOMPARE(charts::yExtentOf(chart).scale, Scale::Log);
    }

    void citiesAreEditedWithTheMouseAndUndone() {
        Driver driver;
        driver.load(problemPreset("problem=tsp cities=[[0,0],[100,0],[100,100],[0,100]]"));
        const Parameters before = driver.document().parameters();
        ModelView& view = driver.window().activeWorkspace().view();
        const QTransform toView = driver.find<problems::CityEditor>().map()->toPicture();
        const auto cities = [&] { return driver.record().current().parameters.table("cities"); };

        QTest::mouseClick(&view, Qt::LeftButton, {}, toView.map(QPoint(50, 20)));
        QCOMPARE(cities().rows(), 5);
        VERIFY_NEAR(cities().at(4, 1), 20, 0.5);
        drag(view, toView.map(QPoint(50, 20)), toView.map(QPoint(50, 70)) - toView.map(QPoint(50, 20)));
        VERIFY_NEAR(cities().at(4, 1), 70, 1);
        QCOMPARE(driver.record().events.size(), 1U); // The tours went on.
        QTest::mouseClick(&view, Qt::RightButton, {}, toView.map(QPoint(0, 0)));
        QCOMPARE(cities().rows(), 4);
        QCOMPARE(cities().at(0, 0), 100);
        for (int edit = 0; edit < 3; ++edit) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(driver.record().current().parameters == before);

        writeFile(driver.path("towns.csv"), "x;y\n0;0\n1,5;0\n0;2\n");
        driver.answerFileDialog(driver.path("towns.csv"));
        Driver::click("Open Cities…");
        QTRY_COMPARE(cities().rows(), 3);
        QCOMPARE(cities().at(1, 0), 1.5);
    }

    void objectivesWaitForTheirReferencePoint() {
        Driver driver;
        driver.load(builtInPreset("problems-formula"));
        driver.fillIn(driver.find<QLineEdit>("objectives"), "x1, min(x2, 1 - x1)");
        QVERIFY(!driver.document().parameters().has("objectives"));
        driver.fillIn(driver.find<QLineEdit>("reference"), "-6, -6");
        QCOMPARE(driver.record().current().parameters.texts("objectives"), (QStringList{"x1", "min(x2, 1 - x1)"}));
    }

    void theEllipseOfCmaEsIsDrawnWhereItIs() {
        const Run run(problemPreset("problem=sphere length=2 algorithm=cma_es"));
        problems::ProblemFrame frame = static_cast<const problems::ProblemFrame&>(*run.simulation().frame());
        QVERIFY(frame.ellipse);
        frame.ellipse = {{0, 0}, {1.024, 1.024}, {0.512, -0.512}};
        QImage image(200, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        problems::PopulationPicture::of(frame, {}, image.size())->paint(painter);
        QVERIFY(qGray(image.pixel(119, 80)) > 100 && qGray(image.pixel(109, 109)) > 100 &&
                qGray(image.pixel(100, 100)) < 40);
    }

    void theLandscapeIsLightWhereItIsFit() {
        const QImage image = problems::landscapeImage(
            problems::Solver(problemPreset("problem=formula length=2 fitness=x1+2*x2").parameters), {});
        const auto lightAt = [&](int right, int down) {
            return qGray(image.pixel(right * (image.width() - 1), down * (image.height() - 1)));
        };
        QVERIFY(lightAt(1, 0) > lightAt(0, 0) && lightAt(0, 0) > lightAt(1, 1) && lightAt(1, 1) > lightAt(0, 1));
    }
};

LIFEBENCH_SUITE(ProblemsWindowTest)

} // namespace lifebench::testing

#include "problems_window_test.moc"
