#include "core/formats/own/built_ins.h"
#include "core/run/job.h"
#include "tests/ui/driver.h"
#include "ui/document/notebook_keeper.h"
#include "ui/notebook/notebook_panel.h"
#include "ui/view/world_view.h"
#include "ui/widgets/colors.h"
#include "ui/window/setup/theme.h"

#include <QDockWidget>
#include <QListView>
#include <QToolBar>

namespace lifebench::testing::whole_picture_test {

/// Nothing that should be seen is cut off, wiped, or lost in its ground.
class WholePictureTest : public QObject {
    Q_OBJECT

    static QImage still(Driver& driver, QSize size) {
        Job job;
        return driver.window().activeWorkspace().view().footage()->still({size}, job);
    }

    static double redIn(const QImage& image) {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                sum += std::max(0, qRed(image.pixel(x, y)) - qBlue(image.pixel(x, y)));
            }
        }
        return sum;
    }

    static int greatestDifference(const QImage& a, const QImage& b) {
        int greatest = a.size() == b.size() ? 0 : 255;
        for (int y = 0; y < a.height() && greatest < 255; ++y) {
            for (int x = 0; x < a.width(); ++x) {
                greatest = std::max(greatest, std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))));
            }
        }
        return greatest;
    }

    static bool isWhole(const Stage& stage, QSizeF size) {
        return std::ranges::all_of(stage.scene.lines, [&](const Mark& end) {
            return QRectF({}, size).adjusted(2, 2, -2, -2).contains(stage.project(end).at);
        });
    }

private Q_SLOTS:
    void aParticleInACornerIsAsLargeAsOneInTheMiddle() {
        Preset preset = particlePreset({"count=1", "species=1", "boundary=bounce", "width=600", "height=400"});
        preset.view.set("size", 14.0);
        preset.view.set("trail", 1.0);
        Driver driver;
        driver.load(preset);
        std::optional<std::array<double, 3>> middle;
        for (const QPointF at : {QPointF(300, 200), QPointF(0, 0), QPointF(600, 400)}) {
            DataTable table = Run(preset).simulation().population();
            table.cells[static_cast<std::size_t>(table.columns.indexOf("x"))] = at.x();
            table.cells[static_cast<std::size_t>(table.columns.indexOf("y"))] = at.y();
            driver.session().perform(preset.model->replacement(table, preset.parameters).event);
            driver.record();
            const std::array ink{redIn(driver.find<WorldView>().grab().toImage()), redIn(still(driver, {900, 300})),
                                 redIn(still(driver, {500, 900}))};
            middle = middle.value_or(ink);
            for (std::size_t picture = 0; picture < ink.size(); ++picture) {
                QCOMPARE_GT(ink.at(picture), 1000);
                VERIFY_NEAR(ink.at(picture) / middle->at(picture), 1, 0.03);
            }
        }
    }

    void everyCornerOfABoxIsInThePictureHoweverItIsTurned() {
        for (const std::array<float, 3> sides :
             {std::array{500.F, 500.F, 500.F}, {500, 250, 375}, {10, 900, 10}, {900, 5, 900}}) {
            Stage stage;
            stage.scene = walledScene(sides, {});
            for (const QSizeF size : {QSizeF(1920, 1080), QSizeF(300, 900)}) {
                for (int yaw = -180; yaw < 180; yaw += 15) {
                    for (const double pitch : {-89, -40, 0, 20, 35, 60, 89}) {
                        Camera{.yaw = static_cast<double>(yaw), .pitch = pitch}.aim(stage, size);
                        QVERIFY(isWhole(stage, size));
                    }
                }
            }
        }
    }

    void noBuiltInOpensWithACornerOfItsBoxCut() {
        int boxes = 0;
        for (const QString& name : builtInNames()) {
            const Preset preset = builtInPreset(name);
            const Parameters& given = preset.parameters;
            if (given.declares("depth") && given.declares("dimensions") && given.integer("dimensions") == 3) {
                const auto side = [&](const char* key) { return static_cast<float>(given.real(QString(key))); };
                Stage stage;
                stage.scene = walledScene({side("width"), side("height"), side("depth")}, Look::from(preset.view));
                Camera::from(preset.view).aim(stage, {1920, 1080});
                QVERIFY2(isWhole(stage, {1920, 1080}), qPrintable(name));
                ++boxes;
            }
        }
        QCOMPARE_GE(boxes, 5);
    }

    void aPausedWorldKeepsItsTrails() {
        constexpr int rounding = 2; // What frames that have faded away may leave in a pixel that was drawn over.
        Preset preset = particlePreset({"count=20", "friction=1", "force_scale=0"});
        preset.view.set("trail", 0.2);
        Driver driver;
        driver.load(preset);
        auto& world = driver.find<WorldView>();
        const auto shown = [&] { return world.grab().toImage(); };
        const auto stepTo = [&](Step goal) {
            while (driver.session().frame()->step < goal) {
                const Step next = driver.session().frame()->step + 1;
                driver.session().transport().step();
                QVERIFY(QTest::qWaitFor([&] { return driver.session().frame()->step == next; }));
                driver.record();
                std::ignore = shown();
            }
        };
        driver.find<QDockWidget>("notebook").show();
        driver.find<QDockWidget>("notebook").raise();
        stepTo(25);
        driver.session().notebook().mark();
        const QImage marked = shown();
        for (int save = 0; save < 5; ++save) {
            driver.record();
            QCOMPARE(shown(), marked);
        }
        world.setTrails({});
        QCOMPARE_GT(greatestDifference(shown(), marked), 100);
        world.setCamera(world.camera());
        QTRY_COMPARE_LE(greatestDifference(shown(), marked), rounding);

        stepTo(35);
        const QImage present = shown();
        auto* list = driver.find<NotebookPanel>().findChild<QListView*>();
        list->setCurrentIndex(list->model()->index(1, 0));
        Driver::click("Return to Entry");
        QTRY_COMPARE(driver.session().frame()->step, 25);
        QTRY_COMPARE_LE(greatestDifference(shown(), marked), rounding);
        driver.document().undoStack().undo();
        QTRY_COMPARE_LE(greatestDifference(shown(), present), rounding);
        driver.session().openRun().restart({});
        QTRY_COMPARE(driver.session().frame()->step, 0);
        driver.document().undoStack().undo();
        QTRY_COMPARE_LE(greatestDifference(shown(), present), rounding);
    }

    void aButtonThatIsOnStandsOutInBothThemes() {
        const auto restore = qScopeGuard([] { applyTheme({}); });
        for (const char* theme : {"dark", "light"}) {
            applyTheme(theme);
            QToolBar bar;
            QAction* action = bar.addAction("Mean speed");
            action->setCheckable(true);
            bar.show();
            const auto ground = [&] {
                const QWidget* button = bar.widgetForAction(action);
                return bar.grab().toImage().pixelColor(button->x() + 3, button->geometry().center().y());
            };
            const QColor off = ground();
            action->setChecked(true);
            QCOMPARE_GT(colorDistance(ground(), off), 75);
        }
    }
};

LIFEBENCH_SUITE(WholePictureTest)

} // namespace lifebench::testing::whole_picture_test

#include "whole_picture_test.moc"
