#include "core/formats/own/built_ins.h"
#include "tests/ui/driver.h"
#include "ui/view/world_view.h"
#include "ui/window/docks/preset_list.h"
#include "ui/window/lessons/lesson_sliders.h"
#include "ui/window/presentation.h"
#include "ui/window/run_toolbar.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QScreen>

namespace lifebench::testing {

class PresentationTest : public QObject {
    Q_OBJECT

    static QMap<QString, QRect> docksOf(Workspace& workspace) {
        QMap<QString, QRect> places;
        for (const QDockWidget* dock : workspace.docks()) {
            if (!dock->visibleRegion().isEmpty()) {
                places[dock->objectName()] = dock->geometry();
            }
        }
        return places;
    }

    /// Qt Test counts a window as active while its parent is.
    static bool becomesActive(const QWidget& window) {
        return QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; });
    }

    static int presetsWidth(MainWindow& window) {
        return window.activeWorkspace().findChild<QDockWidget*>("presets")->width();
    }

    Presentation& present() {
        m_driver->press(Qt::Key_F11);
        Presentation* presentation = m_driver->window().presentation();
        if (presentation == nullptr || !becomesActive(*presentation)) {
            qFatal("F11 presents nothing");
        }
        return *presentation;
    }

    void leave() {
        m_driver->press(Qt::Key_F11);
        QTRY_VERIFY(m_driver->window().presentation() == nullptr);
        QVERIFY(becomesActive(m_driver->window()));
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(builtInPreset("blank"));
    }

    void cleanup() { m_driver.reset(); }

    void theWorldFillsTheScreenOnceThePanelsAreHidden() {
        Presentation& presentation = present();
        const auto* caption = presentation.findChild<QLabel*>("captionText");
        QCOMPARE(presentation.findChild<QLabel*>("captionHeading")->text(), builtInPreset("blank").name);
        const int line = caption->fontMetrics().height();
        m_driver->press(Qt::Key_BracketRight);
        QCOMPARE_GT(caption->fontMetrics().height(), line);
        m_driver->press(Qt::Key_H);
        QVERIFY(!caption->isVisible());
        QTRY_COMPARE(presentation.findChild<WorldView*>()->size(), presentation.screen()->size());
        m_driver->press(Qt::Key_H);
        QVERIFY(caption->isVisible());
    }

    void itOffersTheSpeedsOfTheToolbar() {
        m_driver->session().transport().setPace(7);
        QStringList offered;
        for (QMenu* menu : present().findChildren<QMenu*>()) {
            if (menu->title() == u"Speed") {
                Q_EMIT menu->aboutToShow();
                for (const QAction* action : menu->actions()) {
                    offered << action->text();
                    QCOMPARE(action->isChecked(), action->text().startsWith(u"7 "));
                }
            }
        }
        const auto* box = m_driver->window().toolbar().findChild<QComboBox*>();
        QCOMPARE(offered.size(), box->count());
        for (int index = 0; index < box->count(); ++index) {
            QCOMPARE(offered[index], box->itemText(index));
        }
    }

    void aSettingThatComesIntoUseGetsItsSlider() {
        Preset ownRadii = builtInPreset("blank");
        ownRadii.change({{"radii", 60.0, 0, 1}});
        m_driver->load(ownRadii);
        const auto* sliders = present().findChild<LessonSliders*>();
        const auto offersRadius = [&] {
            return std::ranges::any_of(sliders->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().startsWith(u"Radius");
            });
        };
        QVERIFY(!offersRadius());
        m_driver->document().change("One radius", {{"radii", Value()}});
        QTRY_VERIFY(offersRadius());
    }

    void nothingCoversTheWorldOfAnyModel() {
        const Presentation& presentation = present();
        for (const char* name :
             {"lesson-chase", "lesson-two-floys", "lesson-walkers", "lesson-natural-selection", "lesson-trap"}) {
            m_driver->load(builtInPreset(name));
            const QWidget& world = m_driver->window().activeWorkspace().world();
            QTRY_VERIFY(presentation.rect().contains(world.geometry()) && world.width() > presentation.width() / 2);
            for (const QWidget* other : presentation.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                QVERIFY2(other == &world || !other->isVisible() || !other->geometry().intersects(world.geometry()),
                         name);
            }
        }
    }

    void oneKeyLeadsThroughALessonAndOnToTheNextModel() {
        m_driver->load(builtInPreset("lesson-stranger"));
        m_driver->session().transport().setPace(0);
        const Presentation& presentation = present();
        for (int step = 0; step < 3; ++step) {
            m_driver->press(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(presentation.findChild<QLabel*>("captionVerdict")->isVisible(), 30'000);
            VERIFY_CONTAINS(presentation.findChild<QLabel*>("captionVerdict")->text(), "As expected");
            m_driver->press(Qt::Key_Return);
        }
        QVERIFY(m_driver->document().preset() == builtInPreset("lesson-walkers"));
        QVERIFY(presentation.isAncestorOf(&m_driver->window().activeWorkspace().view()));
        QCOMPARE(m_driver->record().step, 0);
    }

    void keysTurnPagesHandleTheWorldAndGlide() {
        QTRY_VERIFY(m_driver->find<PresetList>().currentRow() >= 0);
        auto* world = present().findChild<WorldView*>();
        m_driver->press(Qt::Key_PageDown);
        QTRY_VERIFY(m_driver->document().preset().name != builtInPreset("blank").name);
        m_driver->session().transport().setRunning(false);
        m_driver->press(Qt::Key_N);
        QTest::mouseClick(world, Qt::LeftButton, {}, world->rect().center());
        m_driver->press(Qt::Key_X);
        m_driver->press(Qt::Key_G);
        const std::vector<Event> events = m_driver->record().events;
        QCOMPARE(events.size(), 3U);
        QCOMPARE(events[0].action, "add");
        QVERIFY(events[1].values.contains("rules") && events[1].over == 0);
        QVERIFY(events[2].values.contains("rules") && events[2].over == 300);
    }

    void theDocksSurviveRoundTrips() {
        QTest::qWait(300);
        const QMap<QString, QRect> before = docksOf(m_driver->window().activeWorkspace());
        QCOMPARE_GT(before.size(), 2);
        for (int trip = 0; trip < 3; ++trip) {
            present();
            leave();
            QTRY_COMPARE(docksOf(m_driver->window().activeWorkspace()), before);
        }
    }

    void aLayoutSurvivesMaximisingAnotherModelAndARestart() {
        MainWindow& window = m_driver->window();
        const Model& creatures = *builtInPreset("creatures").model;
        window.activate(window.workspaceOf(creatures));
        window.showMaximized();
        QTest::qWait(500);
        const int width = presetsWidth(window);
        QCOMPARE_GT(width, window.width() / 15);
        window.activate(window.workspaceOf(*builtInPreset("floys").model));
        QTest::qWait(200);
        QVERIFY(window.close());

        MainWindow again(window.settings());
        again.show();
        QVERIFY(QTest::qWaitForWindowExposed(&again));
        again.activate(again.workspaceOf(creatures));
        QTest::qWait(500);
        VERIFY_NEAR(presetsWidth(again), width, 4);
    }
};

LIFEBENCH_SUITE(PresentationTest)

} // namespace lifebench::testing

#include "presentation_test.moc"
