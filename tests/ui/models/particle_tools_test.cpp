#include "core/models/particles/particle.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/models/particles/diagnosis_panel.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/models/particles/species_panel.h"
#include "ui/view/world_view.h"
#include "ui/window/status_line.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>

namespace lifebench::testing {

class ParticleToolsTest : public QObject {
    Q_OBJECT

    WorldView& world() { return m_driver->find<WorldView>(); }

    void choose(Qt::Key tool) {
        world().setFocus();
        m_driver->press(tool);
    }

    QPoint pointOf(float x, float y) { return world().stage().project({x, y, 0, 0, 0}).at.toPoint(); }

    std::vector<particles::ParticleFrame::Dot> dots() {
        m_driver->record();
        return static_cast<const particles::ParticleFrame&>(*m_driver->session().frame()).dots;
    }

    std::ptrdiff_t dotsNear(double x, double y, double radius) {
        const auto all = dots();
        return std::count_if(all.begin(), all.end(),
                             [&](const auto& dot) { return std::hypot(dot.x - x, dot.y - y) <= radius; });
    }

    void step(Step count) {
        const Step goal = m_driver->record().step + count;
        m_driver->session().transport().step(count);
        QTRY_COMPARE_WITH_TIMEOUT(m_driver->session().frame()->step, goal, 60'000);
    }

    void raiseDock(const QString& name) { m_driver->find<QDockWidget>(name).raise(); }
    QString status() { return m_driver->window().findChild<StatusLine*>()->text(); }

    void generate(const QString& name) {
        for (QAction* action : m_driver->find<QToolButton>("generate").menu()->actions()) {
            if (action->text() == name) {
                action->trigger();
            }
        }
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void oneClickChoosesSandboxSciencesEngine() {
        writeFile(m_driver->path("site.json"), R"({"v": 1, "types": ["forces"], "matrices": {"forces": [[0.5]]}})");
        m_driver->window().files().open(m_driver->path("site.json"));
        QTRY_COMPARE(m_driver->document().parameters().real("force_scale"), 1.0 / 60);
        QCOMPARE(m_driver->document().parameters().real("radius"), 48);
        Driver::click("Use the CPU Engine");
        QCOMPARE(m_driver->record().start.parameters.real("force_scale"), 1);
        QCOMPARE(m_driver->document().parameters().real("radius"), 120);
        Driver::click("Use the GPU Engine");
        QCOMPARE(m_driver->record().start.parameters.real("radius"), 48);
    }

    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->session().transport().setPace(0);
    }

    void cleanup() { m_driver.reset(); }

    void aClickAddsTwentyAndADragErasesAsOneUndoStep() {
        m_driver->load(particlePreset({"count=0"}));
        choose(Qt::Key_N);
        m_driver->find<QComboBox>("toolSpecies").setCurrentIndex(3);
        QTest::mouseClick(&world(), Qt::LeftButton, {}, pointOf(300, 300));
        QTest::mouseClick(&world(), Qt::LeftButton, {}, pointOf(500, 300));
        QCOMPARE(dotsNear(300, 300, 43), 20);
        QCOMPARE(dots().back().species, 2U);
        const QByteArray added = m_driver->record().state;

        choose(Qt::Key_E);
        m_driver->fillIn(m_driver->find<QWidget>("toolRadius"), "60");
        drag(world(), pointOf(300, 300), pointOf(500, 300) - pointOf(300, 300));
        QCOMPARE(dots().size(), 0U);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_driver->record().state, added);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dots().size(), 20U);
        QCOMPARE(replay(m_driver->record()).record().state, m_driver->record().state);
    }

    void redoRestoresWhatUndoFound() {
        for (const Qt::Key tool : {Qt::Key_E, Qt::Key_N}) {
            m_driver->load(particlePreset());
            choose(tool);
            drag(world(), pointOf(300, 300), pointOf(500, 300) - pointOf(300, 300));
            step(30);
            const QByteArray moved = m_driver->record().state;
            m_driver->press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(dots().size(), 500U);
            m_driver->press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(m_driver->record().state, moved);
            QCOMPARE(replay(m_driver->record()).record().state, moved);
        }
    }

    void aRestartAfterHandworkCanBeUndone() {
        m_driver->load(particlePreset({"count=5"}));
        m_driver->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!m_driver->session().openRun().hasUnsavedWork());
        choose(Qt::Key_N);
        QTest::mouseClick(&world(), Qt::LeftButton, {}, pointOf(300, 300));
        QCOMPARE(dots().size(), 25U);
        m_driver->press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(dots().size(), 5U);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dots().size(), 25U);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dots().size(), 5U);
    }

    void theRepellerShowsItsRadiusAndActsWhileHeld() {
        m_driver->load(particlePreset({"force_scale=0", "initial_speed=0", "count=1000"}));
        choose(Qt::Key_R);
        QTest::mousePress(&world(), Qt::LeftButton, {}, pointOf(400, 300));
        VERIFY_NEAR(world().stage().brush->radius, 120 * world().stage().scale, 1e-9);
        step(100);
        QCOMPARE(dotsNear(400, 300, 110), 0);
        const RunRecord midway = m_driver->record();
        QTest::mouseRelease(&world(), Qt::LeftButton, {}, pointOf(400, 300));
        QCOMPARE(m_driver->record().events.back().action, "release");

        m_driver->session().openRun().open(midway, {});
        QTRY_COMPARE(m_driver->record().events.size(), midway.events.size() + 1);
        QCOMPARE(m_driver->record().events.back().action, "release");
    }

    void theCameraKeepsAClusterInTheMiddleAcrossTheEdge() {
        m_driver->load(particlePreset({"count=0", "force_scale=0", "friction=1", "boundary=wrap"}));
        DataTable flock{particles::model().info().populationColumns, {}};
        for (int id = 0; id < 10; ++id) {
            flock.cells.insert(flock.cells.end(), {static_cast<double>(id), 0, 700.0 + 2 * id, 100, 3, 0});
        }
        m_driver->session().perform(particles::model().replacement(flock, m_driver->document().parameters()).event);
        m_driver->record();
        choose(Qt::Key_C);
        QTest::mouseClick(&world(), Qt::LeftButton, {}, pointOf(690, 110));
        step(30); // Now it straddles the edge.
        for (const auto& dot : dots()) {
            QCOMPARE_LT(QLineF(pointOf(dot.x, dot.y), world().rect().center()).length(), 12);
        }
        QTRY_VERIFY(status().contains("following a cluster"));

        choose(Qt::Key_E); // Tools find their place in a rolled world.
        QTest::mouseClick(&world(), Qt::LeftButton, {}, world().rect().center());
        QCOMPARE(dots().size(), 0U);
    }

    void inABoxAStrokeLandsUnderTheCursorAndASliceHidesTheRest() {
        m_driver->load(particlePreset({"dimensions=3", "count=0"}));
        drag(world(), {20, 20}, {70, 30});
        choose(Qt::Key_N);
        const QPoint cursor = world().rect().center() + QPoint(40, -25);
        QTest::mouseClick(&world(), Qt::LeftButton, {}, cursor);
        QCOMPARE(dots().size(), 20U);
        const Stage& stage = world().stage();
        for (const Mark& mark : stage.scene.living()) {
            QCOMPARE_LT(QLineF(stage.project(mark).at, cursor).length(), 1.5 * 40 * stage.scale);
        }
        m_driver->document().changeView({}, {"slice", 0.5});
        for (const Mark& mark : stage.scene.living()) {
            QCOMPARE(qAlpha(mark.color) > 0, mark.z >= 150 && mark.z <= 450);
        }
    }

    void aMassIsSetInTheSpeciesTable() {
        m_driver->load(particlePreset({"species=2"}));
        m_driver->find<QTableWidget>("speciesTable").item(1, particles::SpeciesPanel::MassColumn)->setText("2,5");
        QCOMPARE(m_driver->record().current().parameters.list("masses"), (NumberList{1, 2.5}));
    }

    void aFaultIsNamedAndCuredInOneUndoStep() {
        const Preset sparse = particlePreset({"rules=[[0,0],[0,0]]", "count=100"});
        m_driver->load(sparse);
        raiseDock("diagnosis");
        step(200);
        QTRY_VERIFY(status().endsWith("static"));
        QTRY_COMPARE(m_driver->find<QDockWidget>("diagnosis").windowTitle(), "Diagnosis (1)");
        Driver::click("Use a repelling core, and a chase in place of the attraction");
        QCOMPARE(m_driver->record().current().parameters.table("rules").at(1, 0), -1.0);
        QTRY_COMPARE(m_driver->find<QDockWidget>("diagnosis").windowTitle(), "Diagnosis");
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_driver->record().current().parameters == sparse.parameters);
    }

    void speciesAreCountedAndNamedInTheirTable() {
        using Panel = particles::SpeciesPanel;
        m_driver->load(particlePreset({"species=2", "count=100"}));
        raiseDock("speciesList");
        auto& table = m_driver->find<QTableWidget>("speciesTable");
        table.item(1, Panel::StartColumn)->setText("7");
        QCOMPARE(dots().size(), 57U);
        QTRY_COMPARE(table.item(1, Panel::NowColumn)->text(), "7");
        table.item(1, Panel::StartColumn)->setText("-1");
        QCOMPARE(table.item(1, Panel::StartColumn)->text(), "7");
        table.item(0, Panel::NameColumn)->setText("<b>Prey");
        QCOMPARE(particles::speciesName(m_driver->document().preset(), 0), "<b>Prey");
    }

    void palettesAndGroupsRecolourTheWorld() {
        m_driver->load(particlePreset({"species=9"}));
        const auto colorsShown = [&] {
            QSet<QRgb> colors;
            for (const Mark& mark : world().stage().scene.marks) {
                colors << mark.color;
            }
            return colors;
        };
        QSet<QRgb> seen = colorsShown();
        for (const char* palette : {"rainbow", "pastel", "fire", "ocean"}) {
            m_driver->document().changeView({}, {"palette", QString(palette)});
            QCOMPARE(colorsShown().size(), 9);
            QVERIFY(!seen.intersects(colorsShown()));
            seen += colorsShown();
        }
        QCOMPARE(particles::speciesName(m_driver->document().preset(), 0), "Species 1"); // It is no longer red.
        m_driver->document().changeView({}, {"color_by", QString("groups")});
        QCOMPARE(colorsShown().size(), 3);
    }

    void generatorsAndRecipesAreUndoSteps() {
        const Preset start = particlePreset({"species=3"});
        m_driver->load(start);
        generate("Ring");
        QCOMPARE(m_driver->record().current().parameters.table("rules").at(2, 0), 1);
        generate("Gliders");
        QCOMPARE(m_driver->record().current().parameters.choice("law"), "soft_core_flat");
        QCOMPARE(dots().size(), 400U);
        m_driver->document().undoStack().setIndex(0);
        QVERIFY(m_driver->record().current().parameters == start.parameters);
    }

    void aPastedLinkBecomesTheWorld() {
        m_driver->load(particlePreset());
        world().setFocus();
        QApplication::clipboard()->setText("https://example.org/particle_life.html#91651088029");
        m_driver->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(dots().size(), 2000U);
        QApplication::clipboard()->setText("{\"format\": \"lifebench\"");
        m_driver->press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(m_driver->takeMessage(), "JSON");
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dots().size(), 500U);
    }
};

LIFEBENCH_SUITE(ParticleToolsTest)

} // namespace lifebench::testing

#include "particle_tools_test.moc"
