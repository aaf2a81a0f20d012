#include "tests/ui/driver.h"
#include "ui/view/gl_canvas.h"
#include "ui/view/world_view.h"

#include <QGuiApplication>

namespace lifebench::testing {

class WorldViewTest : public QObject {
    Q_OBJECT

    void showMarkAt(float x, float y) {
        m_view->setScene(
            {.world = {200, 100}, .marks = {{x, y, 0, 6, 0xffff0000}}, .individuals = 1, .look{.fade = 0.25}});
        std::ignore = colorAt({});
    }

    QColor colorAt(QPoint position) {
        auto* canvas = m_view->findChild<GlCanvas*>();
        return (canvas != nullptr ? canvas->grabFramebuffer() : m_view->grab().toImage()).pixelColor(position);
    }

    std::unique_ptr<WorldView> m_view;

private Q_SLOTS:
    void init() {
        m_view = std::make_unique<WorldView>();
        m_view->resize(400, 300);
        m_view->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_view.get()));
        showMarkAt(50, 25);
    }

    void cleanup() { m_view.reset(); }

    void usesOpenGlExactlyWhereThereIsADisplay() {
        QCOMPARE(m_view->findChild<GlCanvas*>() != nullptr, QGuiApplication::platformName() == u"xcb");
    }

    void drawsACrowd() {
        m_view->setScene({.world = {200, 100}, .marks = std::vector<Mark>(20'000, {150, 75, 0, 1.9F, 0xff00ff00})});
        QCOMPARE(colorAt({300, 200}), QColor(Qt::green));
        QCOMPARE(colorAt({310, 200}), QColor(Look::night));
    }

    void emulatedOpenGlIsUsedOnlyOnRequest() {
        const auto restore = qScopeGuard([old = qgetenv("LIFEBENCH_OPENGL")] { qputenv("LIFEBENCH_OPENGL", old); });
        qunsetenv("LIFEBENCH_OPENGL");
        QVERIFY(!openGlIsUsable()); // Xvfb has no graphics card.
    }

    void drawsMarksWhereTheyAre() {
        QCOMPARE(colorAt({100, 100}), QColor(Qt::red));
        QCOMPARE(colorAt({100, 200}), QColor(Look::night));
        QCOMPARE(colorAt({100, 10}), QColor(0x1d2027));
    }

    void trailsFadeWithEachSceneToNothing() {
        showMarkAt(150, 25);
        VERIFY_NEAR(colorAt({100, 100}).red(), 0.75 * 255, 5);
        VERIFY_NEAR(colorAt({100, 100}).red(), 0.75 * 255, 5); // A repaint alone fades nothing.
        for (int scene = 0; scene < 25; ++scene) {
            showMarkAt(150, 25);
        }
        QCOMPARE(colorAt({100, 100}), QColor(Look::night));
    }

    void theWheelZoomsAtTheCursorAndADragPans() {
        turnWheel(*m_view, {100, 100}, 4);
        QVERIFY(m_view->camera().zoom > 2);
        QCOMPARE(colorAt({110, 100}), QColor(Qt::red));
        QCOMPARE(colorAt({90, 100}), QColor(Qt::red));
        drag(*m_view, {200, 200}, {60, 40});
        QCOMPARE(colorAt({160, 140}), QColor(Qt::red));
        QCOMPARE(colorAt({100, 100}), QColor(Look::night));
    }

    void aBoxIsSeenInPerspectiveAndOrbited() {
        const Mark near{50, 50, 0, 10, 0xffff0000};
        const Mark far{150, 50, 200, 10, 0xffff0000};
        m_view->setScene({.world = {200, 100},
                          .depth = 200,
                          .masksOutside = false,
                          .marks = {near, far},
                          .lines = {{0, 100, 0, 0, 0xff00ff00}, {200, 100, 0, 0, 0xff00ff00}}});
        m_view->setCamera({.yaw = 0, .pitch = 0});
        const Stage& stage = m_view->stage();
        QCOMPARE_GT(stage.project(near).size, 1.4 * stage.project(far).size);
        QCOMPARE(colorAt(stage.project(near).at.toPoint()), QColor(Qt::red));
        VERIFY_NEAR(colorAt(stage.project(far).at.toPoint()).red(), 145, 10);
        const QPoint onLine = stage.project({100, 100, 0, 0, 0}).at.toPoint();
        QCOMPARE_GT(colorAt(onLine).green() + colorAt(onLine - QPoint(0, 1)).green(), 200);

        drag(*m_view, {10, 10}, {450, 0});
        QCOMPARE_LT(stage.project(near).size, stage.project(far).size);
        QCOMPARE(colorAt(stage.project(far).at.toPoint()), QColor(Qt::red));
    }

    void whatIsNearHidesWhatIsFar() {
        m_view->setScene({.world = {200, 100},
                          .depth = 200,
                          .masksOutside = false,
                          .marks = {{100, 50, 0, 10, 0xffff0000}, {100, 50, 90, 10, 0xff00ff00}}});
        m_view->setCamera({.yaw = 0, .pitch = 0});
        QCOMPARE(colorAt({200, 150}), QColor(Qt::red));
    }

    void aTorusRollsUnderADrag() {
        m_view->setScene({.world = {200, 100}, .wraps = true, .marks = {{190, 25, 0, 6, 0xffff0000}}});
        drag(*m_view, {200, 200}, {60, -80});
        QCOMPARE(colorAt({40, 220}), QColor(Qt::red));
        QCOMPARE(colorAt({100, 10}), QColor(0x1d2027));
        QCOMPARE(m_view->stage().placeAt({40, 220}).toPoint(), QPoint(190, 25));
    }

    void aClickFollowsAMark() {
        QTest::mouseClick(m_view.get(), Qt::LeftButton, {}, {102, 101});
        showMarkAt(120, 70);
        QCOMPARE(colorAt({240, 190}), QColor(Qt::red)); // While all of the world shows, the camera stays.
        turnWheel(*m_view, {200, 150}, 6);
        QCOMPARE(colorAt({200, 150}), QColor(Qt::red));
        QTest::keyClick(m_view.get(), Qt::Key_Escape);
        QVERIFY(!m_view->followed());
    }
};

LIFEBENCH_SUITE(WorldViewTest)

} // namespace lifebench::testing

#include "world_view_test.moc"
