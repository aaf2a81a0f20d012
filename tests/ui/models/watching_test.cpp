#include "core/formats/own/built_ins.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/mechanics/body.h"
#include "core/models/floys/floy_simulation.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/arena/lanes.h"
#include "ui/models/creatures/inspector/blueprint.h"
#include "ui/models/creatures/inspector/body_editor.h"
#include "ui/models/floys/generation_strip.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/tasks/throttle.h"
#include <QRegularExpression>

#include <QAction>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

using namespace lifebench::creatures;

namespace lifebench::testing::watching_test {

/// What happens in a run can be seen, and is what is seen.
class WatchingTest : public QObject {
    Q_OBJECT

    Arena& arena() { return m_driver->find<Arena>(); }
    QAction& action(const QString& text) {
        const auto actions = m_driver->window().activeWorkspace().view().findChildren<QAction*>();
        return **std::ranges::find(actions, text, &QAction::text);
    }

    void take(Step steps) {
        m_driver->session().transport().step(steps);
        QTRY_VERIFY_WITH_TIMEOUT(!m_driver->session().transport().isBusy(), 60'000);
        m_driver->record();
    }

    /// How many pixels of the arena within this box have exactly the colour.
    int pixelsOf(const QColor& color, const QRectF& box) {
        const QImage image = arena().grab(box.toRect() & arena().rect()).toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                count += image.pixel(x, y) == color.rgb() ? 1 : 0;
            }
        }
        return count;
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void evolvingFloysOpenByFamilyAndAnnounceEachGeneration() {
        for (const char* name : {"floys-cautious", "floys-risk-taking", "floys-evolving"}) {
            m_driver->load(builtInPreset(name));
            QSet<QRgb> colors;
            for (const Mark& mark : m_driver->find<WorldView>().stage().scene.living()) {
                colors << mark.color;
            }
            QCOMPARE(colors.size(), m_driver->document().parameters().integer("count") + 1);
            QCOMPARE_LE(m_driver->session().transport().pace(), 100);
        }
        auto& strip = m_driver->find<floys::GenerationStrip>();
        const auto corner = [&] { return strip.grab().toImage().pixel(1, 1); };
        QCOMPARE(strip.accessibleDescription(), "Generation 0. Families: 15");
        QVERIFY(strip.isVisible() && corner() == Look::night);
        take(1000);
        const floys::Flock flock = static_cast<const floys::FlockFrame&>(*m_driver->session().frame()).flock;
        QCOMPARE(strip.accessibleDescription(),
                 QString("Generation 1. Families: %1   |   Bites in the last generation: %L2")
                     .arg(QSet(flock.families.begin(), flock.families.end()).size())
                     .arg(flock.tally.bites));
        QVERIFY(corner() != Look::night);
        take(200);
        QCOMPARE(corner(), Look::night);
        m_driver->load(builtInPreset("floys"));
        QVERIFY(!strip.isVisible());
    }

    void eachGeneIsNamedAtTheEndOfItsLine() {
        m_driver->load(builtInPreset("floys-evolving"));
        take(1500);
        m_driver->document().change({}, {{"mutation_rate", 0.2}});
        take(1500);
        const auto& view = m_driver->find<ChartView>("genes");
        QTRY_COMPARE(view.chart().series.value(0).points.size(), 3);
        QCOMPARE(view.chart().markers.value(0).x, 1); // In the course of the second generation.
        QList<Series> lines = view.chart().series;
        std::ranges::stable_sort(lines, std::greater(), [](const Series& line) { return line.points.back().y(); });
        QStringList byValue;
        for (const Series& line : lines) {
            byValue << line.name;
        }
        const charts::Plot plot = view.drawing().plots.at(0);
        QMap<double, QString> written;
        for (const charts::Text& text : plot.sketch.texts) {
            if (text.box.left() > plot.area.right()) {
                written[text.box.top()] = text.lines.join(u' ');
            }
        }
        QCOMPARE(written.values(), byValue);
        const auto buttons = m_driver->window().activeWorkspace().findChildren<QToolButton*>();
        QVERIFY((*std::ranges::find(buttons, QString("Gene means"), &QToolButton::text))->isChecked());
        QCOMPARE_LE(plot.bounds().bottom() * view.drawing().scale, view.height());
    }

    void theInspectorSaysInWordsWhatTheGenesDo() {
        m_driver->load(builtInPreset("floys-evolving"));
        const auto portraitWith = [this](int speed, int toStranger, int toMates) {
            m_driver->session().perform(floys::FloySimulation::geneEvent(0, floys::MaxSpeed, speed));
            m_driver->session().perform(floys::FloySimulation::geneEvent(0, floys::FarStranger, toStranger));
            m_driver->session().perform(floys::FloySimulation::geneEvent(0, floys::FarLocal, toMates));
            m_driver->record();
            Throttle::hurryAll(100);
            return m_driver->find<QLabel>("state").text();
        };
        VERIFY_CONTAINS(portraitWith(20, 11, 9), "Fast. From afar it chases the stranger and shuns its flockmates.");
        VERIFY_CONTAINS(portraitWith(0, 9, 10), "Slow. From afar it flees the stranger and ignores its flockmates.");
        const QString text = portraitWith(10, 10, 11);
        VERIFY_CONTAINS(text, "Founder of family 0.");
        QVERIFY(!text.contains(QRegularExpression("[A-U]{12}")));
    }

    void aBodyIsDrawnFromNothingInPlaceOfTheArena() {
        m_driver->load(presetWith(creatures::model(), {"population=4"}));
        auto& inspection = m_driver->find<Inspection>();
        const Genome champion = inspection.genome();
        Driver::click("Edit Body");
        auto& canvas = *m_driver->find<BodyEditor>().findChild<Blueprint*>();
        QVERIFY(!arena().isVisible());
        QTRY_VERIFY(canvas.placeOf(1, 0).x() - canvas.placeOf(0, 0).x() > 280);
        Driver::click("Blank Canvas");
        QVERIFY(inspection.showsDraft() && inspection.genome().joints.empty());
        m_driver->document().undoStack().undo();
        QVERIFY(inspection.genome() == champion);
        Driver::click("Blank Canvas");
        Driver::click("Watch It Go");
        QVERIFY(canvas.isVisible()); // There is nothing to watch yet.
        for (const QPointF joint : {QPointF(0.1, 0.1), QPointF(0.5, 0.7), QPointF(0.9, 0.1)}) {
            QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.placeOf(joint.x(), joint.y()).toPoint());
        }
        Driver::click("Watch It Go");
        QVERIFY(arena().isVisible() && !action("Edit Body").isChecked());
        QCOMPARE(arena().racers().at(0).recording->genome.joints.size(), 3U);
        VERIFY_NEAR(arena().racers().at(0).recording->genome.joints[1].y, 0.7, 0.01);
    }

    void eachRacerHasItsColourAndItsLane() {
        m_driver->load(presetWith(creatures::model(), {"population=10"}));
        const std::shared_ptr<const Recording> body = arena().racers().at(0).recording;
        m_driver->find<QSlider>("scrubber").setValue(600);
        arena().setRacers({{body, "a"}, {body, "b"}, {body, "c"}, {body, "d"}});
        for (std::size_t racer = 0; racer < 4; ++racer) {
            QVERIFY(arena().rect().contains(arena().placeOf(racer).toPoint()));
            QVERIFY(racer == 0 || arena().placeOf(racer).y() > arena().placeOf(racer - 1).y() + 12);
            QCOMPARE_GT(pixelsOf(racerColor(racer), {0, 50, 40, 1000}), 100); // The tag on its lane.
        }
    }

    void bothBodiesOfTheCheatStayInView() {
        m_driver->load(builtInPreset("creatures-cheat"));
        QTRY_COMPARE(arena().racers().size(), 2U);
        for (int step = 1; step <= 1800; step += 257) {
            m_driver->find<QSlider>("scrubber").setValue(step);
            for (const std::size_t racer : {0U, 1U}) {
                const QPointF middle = arena().placeOf(racer);
                QVERIFY(arena().rect().adjusted(40, 40, -40, -10).contains(middle.toPoint()));
                const QRectF around(middle - QPointF(40, 30), QSizeF(80, 60));
                QCOMPARE_GT(pixelsOf(racerColor(racer), around) +
                                pixelsOf(blended(racerColor(racer), Qt::white, 0.35F), around),
                            20);
            }
        }
    }

    void theHeightMarkStandsAtTheScore() {
        const auto onBar = [this](double height) {
            return pixelsOf(muscleColor(true), {0, arena().camera().map(QPointF(0, height)).y() - 2, 150, 4});
        };
        m_driver->load(presetWith(creatures::model(), {"population=20", "fitness=height"}));
        take(8);
        QTest::keyClick(&m_driver->find<QSlider>("generation"), Qt::Key_Home);
        QTest::keyClick(&m_driver->find<QSlider>("generation"), Qt::Key_End);
        const Recording best = *arena().racers().at(0).recording;
        const double score = best.score.value();
        QCOMPARE_GT(score, 0.2);
        const auto clearance = [&](const Recording::Pose& pose) {
            return std::ranges::min(std::span(pose.y).first(best.genome.joints.size())) - jointRadius;
        };
        VERIFY_NEAR(clearance(std::ranges::max(best.poses, {}, clearance)), score, 0.01);
        for (const int step : {1, 700, 1800}) {
            m_driver->find<QSlider>("scrubber").setValue(step);
            QCOMPARE_GT(onBar(score), 60);
            QCOMPARE_LT(arena().camera().map(QPointF(0, 0)).y(), arena().height());
        }
        VERIFY_CONTAINS(arena().headline(), "highest leap " + scoreText({score}));
        Conditions far = best.conditions;
        far.formula.clear();
        arena().setRacers({{std::make_shared<Recording>(best.genome, far), "far"}});
        QCOMPARE(onBar(score), 0);
    }

    void drawingTerrainEndsWithItsNotice() {
        m_driver->load(presetWith(creatures::model(), {"population=4"}));
        Banner& banner = m_driver->window().activeWorkspace().banner();
        const std::vector<std::function<void()>> endings{
            [&] { banner.findChildren<QToolButton*>().back()->click(); }, [&] { Driver::click("Remove the Drawing"); },
            [&] { banner.tell("Something else"); },
            [&] { m_driver->load(presetWith(creatures::model(), {"population=5"})); }};
        for (const std::function<void()>& end : endings) {
            action("Draw Terrain").trigger();
            QVERIFY(banner.isVisible() && arena().cursor().shape() == Qt::CrossCursor);
            end();
            QVERIFY(!action("Draw Terrain").isChecked() && arena().cursor().shape() == Qt::ArrowCursor);
        }
    }

    void theMatrixShowsAGlideAsFarAsItHasCome() {
        m_driver->load(particlePreset({"count=10", "rules=[[0,1],[0,0]]"}));
        const QModelIndex cell = m_driver->find<MatrixView>().model()->index(0, 1);
        m_driver->session().glide(100, [this] { m_driver->document().change({}, {{"rules", -1.0, 0, 1}}); });
        m_driver->record();
        QCOMPARE(cell.data().toString(), "+1.00");
        take(25);
        QCOMPARE(cell.data().toString(), "+0.50");
        VERIFY_CONTAINS(cell.data(Qt::AccessibleTextRole).toString(), "chases Blue: +0.50, gliding to −1.00");
        m_driver->session().openRun().restart({});
        m_driver->record();
        QCOMPARE(cell.data().toString(), "−1.00");
        m_driver->document().undoStack().undo();
        take(50);
        QCOMPARE(cell.data().toString(), "−0.50");
        take(25);
        QCOMPARE(cell.data(Qt::AccessibleTextRole).toString(), "Red flees Blue: −1.00");
    }
};

LIFEBENCH_SUITE(WatchingTest)

} // namespace lifebench::testing::watching_test

#include "watching_test.moc"
