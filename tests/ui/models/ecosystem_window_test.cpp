#include "core/formats/open.h"
#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/world.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/ecosystem/ancestor_list.h"
#include "ui/models/ecosystem/duel_window.h"
#include "ui/models/ecosystem/ecosystem_scene.h"
#include "ui/models/ecosystem/follower.h"
#include "ui/models/ecosystem/tank_view.h"
#include "ui/view/scene_painter.h"
#include "ui/view/trail_log.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tasks/task_bar.h"

#include <QDockWidget>
#include <QLabel>

namespace lifebench::testing::ecosystem_window_test {

using namespace ecosystem;

class EcosystemWindowTest : public QObject {
    Q_OBJECT

    void load(const QStringList& settings, Step steps) {
        m_driver->load(presetWith(model(), QStringList{"width=640", "height=400", "founders=30"} + settings));
        m_driver->session().transport().step(steps);
        QTRY_COMPARE(m_driver->session().frame()->step, steps);
        m_driver->record();
    }

    World world() { return worldOf(Run(m_driver->record()).simulation()); }
    WorldView& view() { return m_driver->find<WorldView>(); }
    QString title() { return m_driver->find<QLabel>("specimen").text(); }
    const Genome& inTank() { return m_driver->find<TankView>().tank().world().organisms().front().birth.genome; }

    void type(int row, int column, const QString& number) {
        auto& grid = m_driver->find<MatrixView>();
        grid.setFocus();
        grid.setCurrentIndex(grid.model()->index(row, column));
        m_driver->type(number);
        m_driver->press(Qt::Key_Return);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void aClickedOrganismIsFollowedWithItsAncestors() {
        load({}, 700);
        const Scene& scene = view().stage().scene;
        const std::size_t mark = scene.individuals - 1;
        const Organism clicked = *findOrganism(world().organisms(), ownerOf(scene, mark));
        QTest::mouseClick(&view(), Qt::LeftButton, {}, view().stage().project(scene.marks[mark]).at.toPoint());
        QCOMPARE(view().spotter().target<Follower>()->followed().birth.id, clicked.birth.id);
        QVERIFY(inTank() == clicked.birth.genome);
        QCOMPARE(m_driver->find<MatrixView>().model()->columnCount(), 4);
        QVERIFY(!m_driver->document().isModified());

        auto& ancestors = m_driver->find<AncestorList>();
        QVERIFY(clicked.birth.generation > 0);
        QTRY_COMPARE(ancestors.count(), clicked.birth.generation + 1);
        const std::vector<Birth> line = world().pedigree().lineOf(clicked.birth.id);
        ancestors.setCurrentRow(0);
        const QAbstractItemModel& cells = *m_driver->find<MatrixView>().model();
        for (int cell = 0; cell < 12; ++cell) {
            const auto ruleOf = [&](const Birth& birth) {
                return birth.genome.rules[std::size_t(cell / 4)][std::size_t(cell % 4)];
            };
            QCOMPARE(cells.index(cell / 4, cell % 4).data(MatrixTable::markedRole).toBool(),
                     ruleOf(line[0]) != ruleOf(line[1]));
        }
        ancestors.setCurrentRow(ancestors.count() - 1);
        QVERIFY(inTank() == line.back().genome);

        m_driver->session().transport().step(600);
        QTRY_COMPARE(m_driver->session().frame()->step, 1300);
        QVERIFY(findOrganism(world().organisms(), view().spotter().target<Follower>()->followed().birth.id) != nullptr);
    }

    void aDesignIsEditedReleasedChartedAndUndone() {
        load({}, 20);
        const Genome original = inTank();
        type(1, 3, "-0.75");
        QCOMPARE(title(), "Your design");
        QCOMPARE(inTank().rules[1][3], -0.75F);
        m_driver->fillIn(m_driver->find<QWidget>("count2"), "7");
        QCOMPARE(inTank().counts[2], 7U);

        const std::size_t before = world().organisms().size();
        Driver::click("Release");
        QCOMPARE(world().organisms().size(), before + 10);
        QVERIFY(world().genomes().back() == inTank());
        m_driver->session().transport().step(10);
        auto& chart = m_driver->find<ChartView>("designShare");
        QTRY_VERIFY(chart.isVisible() && !chart.chart().series.front().points.isEmpty());
        QVERIFY(chart.chart().series.front().points.back().y() > 0.1);
        VERIFY_CONTAINS(m_driver->find<ChartView>("muller").chart().series.back().name, "Design");

        const Genome design = inTank();
        m_driver->window().activeWorkspace().view().copy();
        m_driver->document().undoStack().setIndex(0);
        QCOMPARE(std::ranges::count(world().genomes(), design), 0);
        QVERIFY(inTank().rules == original.rules && inTank().counts == original.counts);
        QTRY_VERIFY(!chart.isVisible());
        m_driver->window().activeWorkspace().view().paste();
        QCOMPARE(inTank().rules, design.rules);
    }

    void aStrokeOfGroundIsOneUndoStep() {
        load({}, 5);
        const std::vector<Ground> before = world().meadow().ground;
        m_driver->find<QAction>("terrain").trigger();
        drag(view(), view().rect().center(), {150, 0});
        QVERIFY(std::ranges::count(world().meadow().ground, Ground::Rich) > 200);
        QCOMPARE(m_driver->document().undoStack().count(), 1);
        m_driver->document().undoStack().undo();
        QCOMPARE(world().meadow().ground, before);
    }

    void extinctionOffersNewFounders() {
        load({"graze=0"}, 200);
        QVERIFY(m_driver->find<Banner>().isVisible());
        Driver::click("Sow New Founders");
        QCOMPARE(world().organisms().size(), 30U);
        QVERIFY(!m_driver->find<Banner>().isVisible());
    }

    void theLimitIsReported() {
        load({"founders=5", "max_particles=120", "graze=1", "food_capacity=100"}, 50);
        VERIFY_CONTAINS(m_driver->find<Banner>().findChild<QLabel*>()->text(), "limit of 120 particles");
    }

    void aDuelShowsItsControl() {
        load({}, 500);
        m_driver->press(Qt::Key_D, Qt::ControlModifier);
        auto& window = m_driver->find<DuelWindow>();
        const QList<NumberBox*> numbers = window.findChildren<NumberBox*>();
        QCOMPARE(numbers[0]->value(), 100);
        numbers[1]->setValue(3);
        numbers[2]->setValue(100);
        Driver::click("Start", &window);
        const ChartView& chart = *window.findChild<ChartView*>();
        QTRY_VERIFY_WITH_TIMEOUT(!chart.figure().charts.front().boxes.isEmpty(), 60'000);
        QCOMPARE(chart.figure().charts.front().title, "Step 500 against Step 100");
        QCOMPARE(chart.figure().charts.front().xCategories, (QStringList{"As it ran", "Without mutation"}));
        QCOMPARE(chart.figure().charts.front().boxes.back().dots.size(), 3);
        VERIFY_CONTAINS(window.findChild<QLabel*>("verdict")->text(), "do not show that the population has adapted");
    }

    void aTetherAcrossTheEdgeTakesTheShortWay() {
        Scene scene{.world = {200, 200}, .wraps = true};
        scene.lines = {{190, 100, 0, 0, 0xffffffff}, {10, 100, 0, 0, 0xffffffff}};
        const QImage picture = pictureOf(scene, {}, {200, 200});
        const auto lightAt = [&](int x) { return qGray(picture.pixel(x, 99)) + qGray(picture.pixel(x, 100)); };
        QVERIFY(lightAt(195) > 200 && lightAt(5) > 200);
        QCOMPARE(picture.pixel(100, 100), Look::night);
    }

    void threadsFollowParticlesThroughBirthsAndDeaths() {
        Stage stage;
        TrailLog log;
        std::vector<float> starts;
        const auto show = [&](const std::vector<std::uint64_t>& identities, float shift) {
            stage.scene = {
                .individuals = identities.size(), .look = {.fade = 0.1, .threads = true}, .identities = identities};
            for (const std::uint64_t identity : identities) {
                stage.scene.marks.push_back({static_cast<float>(identity) + shift, 0, 0, 1, 0});
            }
            ++stage.sceneSerial;
            log.catchUp(
                stage, false, [] {},
                [&](const TrailLayer& layer) {
                    std::ranges::transform(layer.before, std::back_inserter(starts), &Mark::x);
                });
        };
        show({1, 2, 3}, 0);
        show({1, 3, 4}, 0.5F);
        QCOMPARE(starts, (std::vector{1.0F, 3.0F, 4.5F}));
    }
};

LIFEBENCH_SUITE(EcosystemWindowTest)

} // namespace lifebench::testing::ecosystem_window_test

#include "ecosystem_window_test.moc"
