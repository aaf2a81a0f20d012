#include "core/formats/own/built_ins.h"
#include "core/run/job.h"
#include "tests/ui/driver.h"
#include "ui/charts/figure/smoothing.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/view/footage.h"
#include "ui/view/gl_canvas.h"
#include "ui/view/world_view.h"

#include <QInputDialog>
#include <QSlider>
#include <QTimer>

namespace lifebench::testing {

class LooksTest : public QObject {
    Q_OBJECT

    /// A view of 400 x 300 pixels, at two pixels to a unit of the world.
    struct Screen {
        Screen() {
            view.resize(400, 300);
            view.show();
            std::ignore = QTest::qWaitForWindowExposed(&view);
        }

        QImage show(const Look& look, const std::vector<Mark>& marks, bool wraps = false) {
            view.setScene(
                {.world = {200, 100}, .wraps = wraps, .marks = marks, .individuals = marks.size(), .look = look});
            auto* canvas = view.findChild<GlCanvas*>();
            return canvas != nullptr ? canvas->grabFramebuffer() : view.grab().toImage();
        }

        WorldView view;
    };

    static Mark redAt(float x, float y) { return {x, y, 0, 4, 0xffff0000}; }

    /// Marks that cover a box of the world evenly, `layers` deep.
    static std::vector<Mark> carpet(const QRect& box, int layers, QRgb color) {
        std::vector<Mark> marks;
        for (int y = box.top(); y < box.bottom(); y += 2) {
            for (int x = box.left(); x < box.right(); x += 2) {
                marks.insert(marks.end(), static_cast<std::size_t>(layers),
                             {static_cast<float>(x), static_cast<float>(y), 0, 4, color});
            }
        }
        return marks;
    }

    static QImage still(Driver& driver, const Framing& framing) {
        Job job;
        return driver.window().activeWorkspace().view().footage()->still(framing, job);
    }

    static int pixelsOtherThan(const QImage& image, QRgb ground) {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                count += image.pixel(x, y) != ground ? 1 : 0;
            }
        }
        return count;
    }

    static QSet<QRgb> colorsOfIndividuals(Driver& driver) {
        QSet<QRgb> colors;
        for (const Mark& mark : driver.find<WorldView>().stage().scene.living()) {
            colors << mark.color;
        }
        return colors;
    }

private Q_SLOTS:
    void lightAddsUp() {
        const Look glowing{.glow = 1, .ground = 0xff000000};
        const QPoint beside(107, 100);
        QCOMPARE(Screen().show({.ground = 0xff000000}, {redAt(50, 25)}).pixelColor(beside), QColor(Qt::black));
        const int one = Screen().show(glowing, {redAt(50, 25)}).pixelColor(beside).red();
        const QColor two = Screen().show(glowing, {redAt(50, 25), redAt(50, 25)}).pixelColor(beside);
        QCOMPARE_GT(one, 5);
        QCOMPARE_GT(two.red(), 1.5 * one);
        QCOMPARE(two.green(), 0);
    }

    void aDenserPlaceIsBrighterAndKeepsItsHueInAnyCrowd() {
        const QColor orange(0xe69f40);
        for (const double glow : {0.5, 2.0}) {
            for (const int layers : {1, 4, 16}) {
                std::vector<Mark> marks = carpet({20, 20, 80, 60}, layers, orange.rgb());
                std::ranges::copy(carpet({100, 20, 80, 60}, 3 * layers, orange.rgb()), std::back_inserter(marks));
                const QImage image = Screen().show({.glow = glow, .ground = 0xff000000}, marks);
                const QColor thin = image.pixelColor(120, 150);
                const QColor thick = image.pixelColor(280, 150);
                QCOMPARE_GT(thin.value(), 100);
                QCOMPARE_GT(thick.value(), thin.value() + 20);
                for (const QColor& color : {thin, thick}) {
                    QCOMPARE_LT(color.value(), 250);
                    VERIFY_NEAR(color.hue(), orange.hue(), 3);
                    QCOMPARE_GT(color.saturation(), 0.8 * orange.saturation());
                }
            }
        }
    }

    void aMarkShowsThroughTheLightOfACrowd() {
        std::vector<Mark> marks = carpet({60, 20, 80, 60}, 30, 0xffffffff);
        marks.push_back({100, 50, 0, 4, 0xff0000ff});
        const QImage image = Screen().show({.glow = 2, .ground = 0xff000000}, marks);
        QCOMPARE_GT(image.pixelColor(210, 150).red(), image.pixelColor(200, 150).red() + 100);
    }

    void threadsThatCrossDoNotMixToWhite() {
        Screen screen;
        const Look look{.fade = 0.1, .threads = true, .ground = 0xff000000};
        constexpr QRgb cyan = 0xff00ffff;
        screen.show(look, {redAt(40, 25), {50, 10, 0, 4, cyan}});
        // The cyan thread was there later.
        const QColor crossing = screen.show(look, {redAt(60, 25), {50, 30, 0, 4, cyan}}).pixelColor(100, 100);
        QCOMPARE(crossing.red(), 0);
        QCOMPARE_GT(crossing.green(), 230);
    }

    void aThreadJoinsWhatWouldBeBeads() {
        for (const bool threads : {false, true}) {
            Screen screen;
            const Look look{.fade = 0.1, .threads = threads, .ground = 0xff000000};
            screen.show(look, {redAt(50, 25)});
            QCOMPARE(screen.show(look, {redAt(70, 25)}).pixelColor(120, 100).red() > 100, threads);
        }
    }

    void aThreadDoesNotCrossATorus() {
        Screen screen;
        const Look look{.fade = 0.1, .threads = true, .ground = 0xff000000};
        screen.show(look, {redAt(195, 25)}, true);
        QCOMPARE(screen.show(look, {redAt(5, 25)}, true).pixelColor(200, 100), QColor(Qt::black));
    }

    void aTorusTiles() {
        const QImage image = Screen().show({.ground = 0xff102030, .fit = Fit::Tile}, {redAt(50, 10)}, true);
        QCOMPARE(image.pixelColor(100, 70), QColor(Qt::red));
        QCOMPARE(image.pixelColor(100, 270), QColor(Qt::red));
        QCOMPARE(image.pixelColor(300, 5), QColor(0x102030));
    }

    /// The window draws with OpenGL where it can, and an export never does.
    void everyReadyLookIsTheSameOnScreenAndInAPicture() {
        for (const ReadyLook& look : readyLooks()) {
            Preset preset = particlePreset({"count=150", "law=core", "boundary=wrap", "force_scale=0.3"});
            for (const Change& change : look.settings) {
                preset.view.set(change.key, change.value);
            }
            preset.view.set("frame", QString("tile"));
            Driver driver;
            driver.load(preset);
            auto& world = driver.find<WorldView>();
            auto* canvas = world.findChild<GlCanvas*>();
            QImage shown;
            for (int step = 0; step <= 8; ++step) {
                shown = canvas != nullptr ? canvas->grabFramebuffer() : world.grab().toImage();
                if (step < 8) {
                    driver.session().transport().step();
                    QTRY_COMPARE(driver.session().frame()->step, step + 1);
                    driver.record();
                }
            }
            const QImage picture = still(driver, {world.size()});
            const int ground = qGray(Look::from(preset.view).ground);
            double ink = 0;
            double error = 0;
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    ink += std::abs(qGray(picture.pixel(x, y)) - ground);
                    error += std::abs(qGray(picture.pixel(x, y)) - qGray(shown.pixel(x, y)));
                }
            }
            qInfo() << look.name.text() << "differs by this share of its ink:" << error / ink;
            QCOMPARE_LT(error, ink / 10);
        }
    }

    void aPictureHasNoBarsAndCanHaveNoGround() {
        Driver driver;
        driver.load(particlePreset({"count=1"}));
        const QImage wide = still(driver, {{900, 200}});
        QCOMPARE(wide.pixel(2, 100), Look::night);
        driver.document().changeView({}, {"background", QString("none")});
        const QImage clear = still(driver, {{800, 600}});
        QCOMPARE(clear.pixelColor(2, 2).alpha(), 0);
        QCOMPARE_GT(pixelsOtherThan(clear, 0), 4);
    }

    void aNewLookKeepsThePausedTrailsAndTheRun() {
        Preset preset = particlePreset({"count=20", "friction=1", "force_scale=0"});
        preset.view.set("trail", 0.05);
        Driver driver;
        driver.load(preset);
        auto& world = driver.find<WorldView>();
        const auto drawn = [&](QRgb ground) {
            auto* canvas = world.findChild<GlCanvas*>();
            const QImage image = canvas != nullptr ? canvas->grabFramebuffer() : world.grab().toImage();
            return pixelsOtherThan(image.copy(world.stage().worldRect().toRect().adjusted(2, 2, -2, -2)), ground);
        };
        const int bare = drawn(Look::night);
        for (Step step = 1; step <= 20; ++step) {
            driver.session().transport().step();
            QTRY_COMPARE(driver.session().frame()->step, step);
            driver.record();
        }
        driver.document().changeView({}, {"palette", QString("fire")});
        driver.document().changeView({}, {"background", QString("#000000")});
        const RunRecord record = driver.record();
        QCOMPARE_GT(drawn(0xff000000), 3 * bare);
        QVERIFY(record.events.empty());
        QCOMPARE(Run(record).simulation().hash(), hashAfter(preset, 20));
    }

    void thirtyTwoSpeciesDifferInColourAndName() {
        const Preset preset = particlePreset({"species=32"});
        const QList<QColor> colors = particles::speciesColors(preset);
        QSet<QString> names;
        for (int a = 0; a < 32; ++a) {
            names << particles::speciesName(preset, a);
            for (int b = 0; b < a; ++b) {
                QCOMPARE_GT(std::hypot(colors[a].red() - colors[b].red(), colors[a].green() - colors[b].green(),
                                       colors[a].blue() - colors[b].blue()),
                            30);
            }
        }
        QCOMPARE(names.size(), 32);
        QCOMPARE(particles::speciesName(preset, 8), "Species 9");
    }

    void familiesAreSeenToDieOutOverSoManyGenerations() {
        Driver driver;
        driver.load(builtInPreset("floys-evolving"));
        driver.document().changeView({}, {"color_by", QString("family")});
        const qsizetype founders = colorsOfIndividuals(driver).size();
        QTimer::singleShot(0, [] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setIntValue(12);
            dialog->accept();
        });
        for (QAction* action : driver.window().findChildren<QAction*>()) {
            if (action->text() == u"Run Generations…") {
                action->trigger();
            }
        }
        QTRY_VERIFY_WITH_TIMEOUT(driver.session().frame()->step > 0 && !driver.session().transport().isBusy(), 60'000);
        QCOMPARE(driver.record().step, 12 * driver.document().parameters().integer("generation_steps"));
        QCOMPARE_LT(colorsOfIndividuals(driver).size(), founders / 2);
    }

    void theMainSlidersAreInViewAndADragIsOneUndoStep() {
        Driver driver;
        driver.load(particlePreset());
        for (const char* name : {"force_scaleSlider", "radiusSlider", "frictionSlider"}) {
            const auto& slider = driver.find<QSlider>(name);
            QCOMPARE(slider.visibleRegion().boundingRect(), slider.rect());
        }
        auto& friction = driver.find<QSlider>("frictionSlider");
        drag(friction, friction.rect().center(), {-friction.width() / 4, 0});
        QCOMPARE_LT(driver.record().current().parameters.real("friction"), 0.82);
        QCOMPARE(driver.document().undoStack().count(), 1);
    }

    void smoothingIsACentredMeanThatStopsAtAGap() {
        Series series;
        for (const double y : {0.0, 10.0, 0.0, 10.0, 0.0, qQNaN(), 100.0}) {
            series.points << QPointF(static_cast<double>(series.points.size()), y);
        }
        Chart chart;
        chart.series = {series};
        const QList<QPointF> means = smoothed(chart).series.at(1).points;
        QCOMPARE(means[2].y(), 4.0);
        QCOMPARE(means[4].y(), 10.0 / 3);
        QVERIFY(std::isnan(means[5].y()));
        QCOMPARE(means[6].y(), 100.0);
    }
};

LIFEBENCH_SUITE(LooksTest)

} // namespace lifebench::testing

#include "looks_test.moc"
