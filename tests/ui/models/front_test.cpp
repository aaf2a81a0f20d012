#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/models/creatures/breeder.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/text/number_text.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/evolution/front_panel.h"
#include "ui/evolution/selection_figure.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/inspector/inspection.h"
#include "ui/widgets/input_files.h"

#include <QComboBox>

using namespace lifebench::creatures;

namespace lifebench::testing::front_test {

class FrontTest : public QObject {
    Q_OBJECT

    static const Lineage& lineageIn(Driver& driver) {
        return static_cast<const CreatureFrame&>(*driver.session().frame()).population;
    }

private Q_SLOTS:
    void pointingPlaysEachBodyAndAClickKeepsOne() {
        Driver driver;
        Preset preset = builtInPreset("creatures-tradeoff");
        preset.change({{"population", 20.0}});
        driver.load(preset);
        Driver::click("Ten Generations");
        auto& chart = driver.find<ChartView>("front");
        QTRY_COMPARE(chart.figure().title, "The front in generation 10");
        const Lineage lineage = lineageIn(driver);
        const evolution::Front& front = lineage.fronts.living();
        QCOMPARE_GT(front.points.size(), 3U);
        QCOMPARE(chart.chart().yTitle, "Muscle work (J)");
        QCOMPARE(chart.chart().clouds.size(), 5 + 2);
        QCOMPARE_GT(chart.chart().clouds[0].color.alpha(), chart.chart().clouds[4].color.alpha());
        VERIFY_CONTAINS(QString(chart.figure().csv()), "\n10," + formatNumber(front.points[0][0]));

        const auto send = [&](QEvent::Type type, std::size_t index) {
            const QPointF place = chart.placeOf({front.points[index][0], -front.points[index][1]});
            const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
            QMouseEvent event(type, place, place, button, button, Qt::NoModifier);
            QApplication::sendEvent(chart.viewport(), &event);
        };
        const auto plays = [&](std::size_t index) {
            const Genome& body = lineage.ranked[front.places[index]]->genome;
            return driver.find<Arena>().racers().front().recording->genome == body &&
                   driver.find<Inspection>().genome() == body;
        };
        for (std::size_t index = 0; index < front.points.size(); ++index) {
            send(QEvent::MouseMove, index);
            QVERIFY(plays(index));
        }
        send(QEvent::MouseButtonPress, 2);
        send(QEvent::MouseMove, 0);
        QVERIFY(plays(0));
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(chart.viewport(), &leave);
        QVERIFY(plays(2));
        QTest::keyClick(&chart, Qt::Key_Up);
        QVERIFY(plays(1));

        driver.answerFileDialog(driver.path("front.json"));
        Driver::click("Save Front…");
        const QJsonArray saved = openInput(driver.path("front.json")).genomes;
        QCOMPARE(static_cast<std::size_t>(saved.size()), front.places.size());
        QCOMPARE(saved.last(), genomeToJson(lineage.ranked[front.places.back()]->genome));

        auto& mode = driver.find<QComboBox>("mode");
        mode.setCurrentText("Race the front");
        Q_EMIT mode.activated(mode.currentIndex());
        QCOMPARE(driver.find<Arena>().racers().back().recording->genome, lineage.ranked[front.places.back()]->genome);

        driver.load(presetWith(creatures::model(), {"algorithm=hill_climber"}));
        Driver::click("Ten Generations");
        QTRY_COMPARE(driver.session().frame()->evaluations, 11);
        QVERIFY(driver.find<FrontPanel>().isHidden());
    }

    void theFrontCanBeExportedAsSoonAsItAppears() {
        Driver driver;
        driver.load(builtInPreset("problems"));
        auto& panel = driver.find<FrontPanel>();
        std::optional<qsizetype> clouds;
        const QObject listener;
        connect(&driver.session(), &Session::frameChanged, &listener, [&] {
            if (!clouds && !panel.isHidden()) {
                clouds = driver.find<ChartView>("front").figure().charts.value(0).clouds.size();
            }
        });
        driver.load(builtInPreset("problems-zdt1"));
        QCOMPARE_GE(clouds.value(), 2);
        Driver::click("Export…", &panel);
        QVERIFY(driver.window().findChild<ExportDialog*>() != nullptr);
    }

    void threeObjectivesHaveAChartForEachPair() {
        const Run run(presetWith(creatures::model(),
                                 {R"x(objectives=["distance", "-work", "min(height, 1)"])x", "population=8"}));
        const std::unique_ptr<Frame> frame = run.simulation().frame();
        const Figure figure = frontFigure(static_cast<const CreatureFrame&>(*frame).fronts(), {}, {});
        QCOMPARE(figure.charts.size(), 3);
        QCOMPARE(figure.charts[2].xTitle, "work");
        VERIFY_CONTAINS(QString(figure.csv()), ",\"min(height, 1)\"\n");
    }

    void theSelectionDockNamesTheAlgorithmAndInventsNoParents() {
        Parameters parameters = Preset::of(creatures::model()).parameters;
        parameters.set("algorithm", QString("cma_es"));
        const Figure figure = selectionFigure({{2, 3}, {1, 1}}, parameters);
        QCOMPARE(figure.title, "CMA-ES");
        QCOMPARE(figure.charts[1].series.size(), 1);
        VERIFY_CONTAINS(strategySummary(parameters), "normal distribution");
    }
};

LIFEBENCH_SUITE(FrontTest)

} // namespace lifebench::testing::front_test

#include "front_test.moc"
