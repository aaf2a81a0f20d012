#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/models/creatures/creature_model.h"
#include "core/run/evolving.h"
#include "core/support/files.h"
#include "core/text/number_text.h"
#include "tests/core/models/creatures/lineage.h"
#include "tests/ui/driver.h"
#include "ui/models/creatures/inspector/footfall_diagram.h"
#include "ui/models/creatures/race_window.h"
#include "ui/models/creatures/species_panel.h"
#include "ui/widgets/table_view.h"

#include <QComboBox>
#include <QTabWidget>
#include <QTextBrowser>

using namespace lifebench::creatures;

namespace lifebench::testing::arena_tools_test {

/// Terrain, gaits, species and races in the window.
class ArenaToolsTest : public QObject {
    Q_OBJECT

    Arena& arena() { return m_driver->find<Arena>(); }
    Ground ground() { return Ground(m_driver->record().current().parameters); }

    void stroke(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
        const QPoint start = arena().camera().map(from).toPoint();
        const QPoint end = arena().camera().map(to).toPoint();
        QTest::mousePress(&arena(), Qt::LeftButton, modifiers, start);
        QMouseEvent move(QEvent::MouseMove, end, end, Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(&arena(), &move);
        QTest::mouseRelease(&arena(), Qt::LeftButton, modifiers, end);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(presetWith(creatures::model(), {"physics=original", "population=12"}));
    }

    void cleanup() { m_driver.reset(); }

    void terrainIsDrawnPulledAndUndone() {
        Driver::click("Draw Terrain");
        stroke({6, 0.8}, {3, 0.2}); // From right to left, so x must be put in order.
        QCOMPARE(m_driver->document().parameters().choice("physics"), "strict");
        const Ground drawn = ground();
        VERIFY_NEAR(drawn.terrain()->heightAt(4.5), 0.5, 0.05);
        QCOMPARE(drawn.terrain()->heightAt(2), 0);
        QCOMPARE(drawn.terrain()->heightAt(7), 0);
        stroke({4.5, 0.5}, {4.5, 1}, Qt::ShiftModifier);
        VERIFY_NEAR(ground().terrain()->heightAt(4.5), 1, 0.08);
        QTRY_VERIFY(arena().racers().at(0).recording->conditions.ground == ground());
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ground() == drawn);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ground() == Ground());
        QCOMPARE(m_driver->document().parameters().choice("physics"), "original");
    }

    void theGaitShowsItsQuantitiesAndFootfalls() {
        auto& page = m_driver->find<QTextBrowser>("gait");
        static_cast<QTabWidget*>(page.parent()->parent())->setCurrentWidget(&page);
        const Recording& recording = *m_driver->find<Inspection>().recording();
        VERIFY_CONTAINS(page.toPlainText(), QLocale().toString(recording.score.gait->tally.work, 'f', 0) + " J");
        auto& diagram = m_driver->find<FootfallDiagram>();
        QVERIFY(diagram.isVisible());
        diagram.setTime(0);
        const QImage image = diagram.grab().toImage();
        std::array<std::vector<int>, 2> greys; // In the air, and on the ground.
        for (std::size_t joint = 0; joint < recording.genome.joints.size(); ++joint) {
            for (int tenth = 2; tenth < 25; ++tenth) {
                const auto touches = [&](double off) {
                    return recording.touchesGround(recording.poseAt(tenth / 10.0 + off), joint);
                };
                const bool now = touches(0);
                if (std::ranges::all_of(std::array{-0.05, -0.03, -0.015, 0.015, 0.03, 0.05},
                                        [&](double off) { return touches(off) == now; })) {
                    greys.at(now ? 1 : 0).push_back(qGray(image.pixel(diagram.placeOf(joint, tenth / 10.0).toPoint())));
                }
            }
        }
        QVERIFY(!greys[0].empty() && !greys[1].empty());
        QCOMPARE_GT(std::ranges::min(greys[0]), std::ranges::max(greys[1]));
    }

    void theSharesOfTheSpeciesAddUp() {
        Run run(presetWith(creatures::model(), {"population=40"}));
        advance(run, 6);
        const Figure figure = speciesFigure(lineageOf(run).census);
        for (qsizetype generation = 0; generation <= 6; ++generation) {
            double whole = 0;
            for (const Series& series : figure.charts.at(0).series) {
                whole += series.points.at(generation).y();
            }
            VERIFY_NEAR(whole, 100, 1e-9);
        }
    }

    void theLessonOpensOnOneBodyUnderBothPhysics() {
        m_driver->load(builtInPreset("creatures-cheat"));
        QTRY_COMPARE(arena().racers().size(), 2U);
        const Recording& original = *arena().racers()[0].recording;
        const Recording& strict = *arena().racers()[1].recording;
        QVERIFY(original.genome == strict.genome && !original.conditions.strict && strict.conditions.strict);
        QCOMPARE_GT(original.score.distance, 4 * strict.score.distance);
    }

    void savedBodiesRaceOnEveryGround() {
        Run run(presetWith(creatures::model(), {"physics=original", "population=10", "environment=ice"}, 5));
        advance(run, 3);
        writeFile(m_driver->path("=skater.json"), runFile(run.record()));
        const Genome skater = lineageOf(run).ranked[0]->genome;
        Driver::click("Race…");
        auto& race = m_driver->find<RaceWindow>();
        auto& table = *race.findChild<TableView*>();
        race.addFiles({m_driver->path("=skater.json")});
        QTRY_COMPARE(table.table().rows.size(), 2U);
        QCOMPARE(table.table().header.size(), 7);
        const double onIce = score(skater, {Environment::Ice}).distance;
        QCOMPARE(table.table().rows[1].at(static_cast<std::size_t>(table.table().header.indexOf("Ice"))).number, onIce);

        m_driver->answerFileDialog(m_driver->path("race.csv"));
        Driver::click("Save Table…");
        const QString saved = readFile(m_driver->path("race.csv"));
        VERIFY_CONTAINS(saved, formatNumber(onIce));
        QVERIFY(!saved.contains("\n=skater"));

        QTest::keyClick(race.findChild<QComboBox*>("racePhysics"), Qt::Key_End);
        QTest::keyClick(race.findChild<QComboBox*>("venue"), Qt::Key_End);
        QTRY_COMPARE(table.table().header.size(), 11);
        QTRY_VERIFY(race.findChild<Arena*>()->racers().at(1).recording->conditions.ground.terrain() != nullptr);
    }
};

LIFEBENCH_SUITE(ArenaToolsTest)

} // namespace lifebench::testing::arena_tools_test

#include "arena_tools_test.moc"
