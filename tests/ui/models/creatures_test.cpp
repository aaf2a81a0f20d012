#include "core/formats/own/envelope.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/run/evolving.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/inspector/blueprint.h"
#include "ui/models/creatures/inspector/gene_table.h"
#include "ui/models/creatures/inspector/inspector.h"
#include "ui/models/creatures/inspector/timing_diagram.h"
#include "ui/models/creatures/population_grid.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QTextBrowser>

using namespace lifebench::creatures;

namespace lifebench::testing::creatures_test {

class CreaturesTest : public QObject {
    Q_OBJECT

    Arena& arena() { return m_driver->find<Arena>(); }
    Inspection& inspection() { return m_driver->find<Inspection>(); }
    Blueprint& blueprint() { return m_driver->find<Blueprint>(); }
    const Lineage& lineage() { return static_cast<const CreatureFrame&>(*m_driver->session().frame()).population; }
    QPoint at(double x, double y) { return blueprint().placeOf(x, y).toPoint(); }

    void keyIn(const QString& name, Qt::Key key) { QTest::keyClick(&m_driver->find<QWidget>(name), key); }

    void tenGenerations() {
        Driver::click("Ten Generations");
        QTRY_VERIFY(m_driver->session().frame()->step == 10 && !m_driver->session().transport().isBusy());
    }

    static Genome triangle() {
        return {1,
                {{0.2, 0.2, 0.5}, {0.8, 0.2, 0.9}, {0.5, 0.7, 0.5}},
                {{0, 1, 0.4, 0.7, 300, 0, 0.5}, {1, 2, 0.4, 0.7, 300, 0.3, 0.5}}};
    }

    void openTriangle() {
        writeFile(m_driver->path("triangle.json"),
                  genomesFile(m_driver->document().preset(), {genomeToJson(triangle())}));
        m_driver->window().files().open(m_driver->path("triangle.json"));
        QTRY_VERIFY(inspection().genome() == triangle());
    }

    QMenu& openMuscleMenu() {
        QMenu& menu = *m_driver->find<Inspector>().findChild<QMenu*>();
        menu.popup({});
        return menu;
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void aDragIsScoredOnceForItsLastValue() {
        m_driver->load(presetWith(creatures::model(), {"population=30", "physics=strict"}));
        tenGenerations();
        const std::int64_t before = m_driver->session().frame()->evaluations;
        const Gesture drag = newGesture();
        for (int stop = 0; stop <= 100; ++stop) {
            m_driver->document().change("Drag", {{"muscle_speed", 3 + stop / 100.0}}, drag);
        }
        QTRY_VERIFY(m_driver->session().isUpToDate());
        const RunRecord record = m_driver->record();
        QCOMPARE(record.events.size(), 1);
        QCOMPARE(record.current().parameters.real("muscle_speed"), 4);
        QCOMPARE(m_driver->session().frame()->evaluations,
                 before + m_driver->document().parameters().integer("population"));
        QCOMPARE(replay(record).simulation().hash(), Run(record).simulation().hash());
    }

    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(presetWith(creatures::model(), {"physics=original", "population=30"}));
        for (QAbstractItemView* view : m_driver->window().activeWorkspace().findChildren<QAbstractItemView*>()) {
            if (qobject_cast<GeneTable*>(view) != nullptr || qobject_cast<PopulationGrid*>(view) != nullptr) {
                new QAbstractItemModelTester(view->model(), view);
            }
        }
    }

    void cleanup() { m_driver.reset(); }

    void aReplayEndsOnTheRecordedScore() {
        tenGenerations();
        auto& grid = m_driver->find<PopulationGrid>();
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(grid.model()->index(3, 0)).center());
        const CreaturePtr fourth = lineage().ranked[3];
        QCOMPARE(inspection().creature(), fourth);
        keyIn("scrubber", Qt::Key_End);
        QCOMPARE(arena().racers()[0].recording->score.distance, fourth->score.distance);
        QCOMPARE(arena().headline(), QString("Creature %1: %2").arg(fourth->id).arg(scoreText(fourth->score)));
        VERIFY_CONTAINS(m_driver->find<QTextBrowser>("family").toPlainText(),
                        fourth->parents.empty() ? "no parents"
                                                : QString("Creature %1,").arg(fourth->parents[0].who.id));
    }

    void theSliderGoesBackAcrossAChangeOfEnvironment() {
        const CreaturePtr first = lineage().ranked[0];
        tenGenerations();
        keyIn("environment", Qt::Key_End);
        QTRY_VERIFY(arena().racers()[0].recording->conditions.environment == Environment::Water);
        keyIn("generation", Qt::Key_Home);
        QCOMPARE(inspection().creature()->id, first->id);
        QCOMPARE(arena().racers()[0].recording->score.distance, first->score.distance);
    }

    void aParentIsOneClickAway() {
        tenGenerations();
        const auto child = std::ranges::find(lineage().ranked, 10, &Creature::born);
        const Parent parent = (*child)->parents.front();
        inspection().show(*child, {});
        Q_EMIT m_driver->find<QTextBrowser>("family").anchorClicked(QUrl(QString("#%1").arg(parent.who.id)));
        QVERIFY(inspection().genome() == parent.genome);
        QCOMPARE(arena().racers()[0].recording->score.distance, parent.who.distance);
    }

    void aReopenedRunShowsItsLastGeneration() {
        tenGenerations();
        m_driver->fillIn(m_driver->find<QWidget>("period"), "0.75"); // With a draft, the arena stays where it is.
        const RunRecord record = m_driver->record();
        const Preset edited = m_driver->document().preset();
        m_driver->load(presetWith(creatures::model(), {"population=4"}));
        RunRecord saved = record;
        saved.start.view = edited.view;
        m_driver->session().openRun().open(saved, {});
        QTRY_COMPARE(m_driver->find<QSlider>("generation").value(), 10);
    }

    void races() {
        tenGenerations();
        keyIn("mode", Qt::Key_End);
        m_driver->fillIn(m_driver->find<QWidget>("racing"), "0, 3 10");
        QCOMPARE(arena().racers().size(), 3U);
        QVERIFY(arena().racers()[1].recording->genome == lineage().championOf(3).creature->genome);
        keyIn("mode", Qt::Key_Up);
        QCOMPARE(arena().racers().size(), 10U);
        keyIn("scrubber", Qt::Key_End);
        VERIFY_CONTAINS(arena().headline(), "Rank 1: ");
    }

    void theSelectionIsLinked() {
        openTriangle();
        auto& muscles = m_driver->find<GeneTable>("muscles");
        QTest::mouseClick(&blueprint(), Qt::LeftButton, {}, at(0.65, 0.45));
        QVERIFY(muscles.selectionModel()->isRowSelected(1));
        auto& timing = m_driver->find<TimingDiagram>();
        QTest::mouseClick(&timing, Qt::LeftButton, {}, timing.laneOf(0).center().toPoint());
        QVERIFY(muscles.selectionModel()->isRowSelected(0));
        QTest::mouseClick(muscles.viewport(), Qt::LeftButton, {},
                          muscles.visualRect(muscles.model()->index(1, 2)).center());
        QVERIFY(inspection().selected() == (Part{Part::Kind::Muscle, 1}));
        m_driver->type("555");
        m_driver->press(Qt::Key_Return);
        QCOMPARE(inspection().genome().muscles[1].stiffness, 555);
        m_driver->type("9");
        m_driver->press(Qt::Key_Return);
        QCOMPARE(inspection().genome().muscles[1].stiffness, 555);
    }

    void aMuscleIsNotAddedToJointsThatHaveGone() {
        openTriangle();
        QMenu& menu = openMuscleMenu();
        QAction* lastPair = menu.actions().back();
        QCOMPARE(lastPair->text(), "Joints 0 and 2");
        Genome smaller = triangle();
        smaller.removeJoint(2);
        inspection().edit({}, smaller);
        const bool stayedOpen = menu.isVisible();
        lastPair->trigger();
        blueprint().repaint();
        QVERIFY(inspection().genome() == smaller);
        QVERIFY(!stayedOpen);
    }

    void aBodyWithNoJointsHasNothingToSelect() {
        openTriangle();
        for (int left = 3; left > 0; --left) {
            inspection().select({Part::Kind::Joint, 0});
            Driver::click("Remove");
        }
        QVERIFY(inspection().genome().joints.empty());
        openMuscleMenu().close();
        blueprint().repaint();
        QVERIFY(inspection().selected() == Part());
    }

    void anInvalidBodyShowsItsRuleAndUndoMendsIt() {
        openTriangle();
        drag(blueprint(), at(0.5, 0.7), at(0.5, 0.25) - at(0.5, 0.7));
        const auto labels = m_driver->find<QWidget>("genome").findChildren<QLabel*>("problem");
        VERIFY_CONTAINS(labels[0]->text(), "Joint 2 is closer than 0.105 m to muscle 0");
        Driver::click("Add to Population");
        QVERIFY(m_driver->record().events.empty());
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(inspection().genome() == triangle() && !labels[0]->isVisible());
    }

    void partsAreAddedAndRemoved() {
        openTriangle();
        QTest::mouseDClick(&blueprint(), Qt::LeftButton, {}, at(0.1, 0.8));
        QCOMPARE(inspection().genome().joints.size(), 4U);
        QTest::mousePress(&blueprint(), Qt::LeftButton, Qt::ShiftModifier, at(0.1, 0.8));
        QMouseEvent move(QEvent::MouseMove, at(0.2, 0.2), at(0.2, 0.2), Qt::NoButton, Qt::LeftButton,
                         Qt::ShiftModifier);
        QApplication::sendEvent(&blueprint(), &move);
        QTest::mouseRelease(&blueprint(), Qt::LeftButton, Qt::ShiftModifier, at(0.2, 0.2));
        QVERIFY(inspection().genome().muscleBetween(3, 0) != nullptr && isValid(inspection().genome()));
        QTest::mouseClick(&blueprint(), Qt::LeftButton, {}, at(0.1, 0.8));
        QTest::keyClick(&blueprint(), Qt::Key_Delete);
        QVERIFY(inspection().genome() == triangle());
    }

    void anEditedBodyIsTriedAuditedInjectedAndSaved() {
        const Genome champion = inspection().genome();
        m_driver->fillIn(m_driver->find<QWidget>("period"), "0.75");
        const Genome edited = inspection().genome();
        QVERIFY(edited.period == 0.75 && edited.joints == champion.joints);
        Driver::click("Try");
        QVERIFY(arena().racers()[0].recording->genome == edited);
        Driver::click("Audit");
        VERIFY_CONTAINS(m_driver->find<QTextBrowser>("audit").toPlainText(),
                        scoreText(runTrial(edited, {}, {.substeps = 8})));
        Driver::click("Add to Population");
        QVERIFY(genomesOf(replay(m_driver->record()).simulation()).contains(genomeToJson(edited)));
        QVERIFY((*std::ranges::find(lineage().ranked, edited, &Creature::genome))->parents.at(0).genome == champion);
        m_driver->answerFileDialog(m_driver->path("mine.json"));
        Driver::click("Save…");
        QVERIFY(genomesFromJson(openPreset(m_driver->path("mine.json")).genomes) == std::vector{edited});
    }

    void eachModelKeepsItsRunAndHistory() {
        tenGenerations();
        keyIn("selection", Qt::Key_Down);
        m_driver->press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!m_driver->window().undoGroup().canUndo());
        Driver::click("Creatures");
        QCOMPARE(m_driver->record().step, 10);
        QVERIFY(m_driver->window().undoGroup().canUndo());
    }

    void anEvolutionUnderWayCountsAsUnsaved() {
        QVERIFY(!m_driver->session().openRun().hasUnsavedWork());
        m_driver->session().transport().step(40);
        QTRY_VERIFY(m_driver->window().isWindowModified());
    }

    void theInspectedBodyStaysWhenTheEnvironmentChanges() {
        auto& grid = m_driver->find<PopulationGrid>();
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(grid.model()->index(5, 0)).center());
        const Genome chosen = inspection().genome();
        keyIn("environment", Qt::Key_End);
        QTRY_VERIFY(arena().racers()[0].recording->conditions.environment == Environment::Water);
        QVERIFY(inspection().genome() == chosen);
    }

    void manyBodiesStartARun() {
        m_driver->window().files().open(sourcePath("tests/data/creatures/random-100.json"));
        QTRY_VERIFY(inspection().showsDraft());
        Driver::click("Start a Run from Them");
        QVERIFY(genomesOf(Run(m_driver->record()).simulation())
                    .contains(genomeToJson(
                        genomesFromJson(openPreset(sourcePath("tests/data/creatures/random-100.json")).genomes)[57])));
    }
};

LIFEBENCH_SUITE(CreaturesTest)

} // namespace lifebench::testing::creatures_test

#include "creatures_test.moc"
