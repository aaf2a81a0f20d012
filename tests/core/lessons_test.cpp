#include "core/formats/own/built_ins.h"
#include "core/models/particles/particle.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class LessonsTest : public QObject {
    Q_OBJECT

    /// The mean of each metric over the second half of so many more steps.
    static QMap<QString, double> watch(Run& run, Step steps) {
        advance(run, steps / 2);
        const QStringList columns = historyColumns(run.current()).mid(1);
        QMap<QString, double> means;
        constexpr Step samples = 25;
        for (Step sample = 0; sample < samples; ++sample) {
            advance(run, steps / 2 / samples);
            const DataTable& history = run.history().recent();
            for (qsizetype column = 0; column < columns.size(); ++column) {
                means[columns[column]] +=
                    history.row(history.rowCount() - 1)[static_cast<std::size_t>(column) + 1] / samples;
            }
        }
        return means;
    }

    static void set(Run& run, const Change& change) {
        Preset next = run.current();
        next.change({change});
        run.setParameters(next.parameters);
    }

private Q_SLOTS:
    void inTheBlankWorldAChaseTravelsAndARingGathers() {
        Run run(builtInPreset("blank"));
        const double spacing = watch(run, 200)["clustering"];
        Table chase(2, 2);
        chase.at(0, 1) = 1;
        chase.at(1, 0) = -1;
        set(run, {"rules", chase});
        QCOMPARE_GT(watch(run, 300)["displacement"], 0.5);
        for (const int species : {2, 3}) {
            Preset ring = builtInPreset("blank");
            ring.change({{"rules", Table::generate(species, species,
                                                   [&](int a, int b) { return b == (a + 1) % species ? 1 : 0; })}});
            Run gathering(ring);
            QCOMPARE_LT(watch(gathering, 400)["clustering"], spacing / 4);
        }
    }

    void theTutorialsWorldIsTheDefaultAndShrinksToPoints() {
        Run run(builtInPreset("lesson-tutorial"));
        QVERIFY(run.current().parameters == particlePreset().parameters);
        advance(run, 1000);
        const auto dots = static_cast<const particles::ParticleFrame&>(*run.simulation().frame()).dots;
        const auto isInAPoint = [&](const auto& dot) {
            return std::ranges::count_if(
                       dots, [&](const auto& other) { return std::hypot(dot.x - other.x, dot.y - other.y) < 2; }) > 1;
        };
        QCOMPARE_GT(std::ranges::count_if(dots, isInAPoint), 150); // A scatter would have 6.
    }

    void oneFloySwingsUntilTheMiddleLetsGo() {
        Run run(builtInPreset("lesson-one-floy"));
        const auto velocity = [&] {
            const DataTable flock = run.simulation().population();
            return flock.row(0)[static_cast<std::size_t>(flock.columns.indexOf("vx"))];
        };
        const auto turns = [&] {
            int count = 0;
            for (int step = 0; step < 1000; ++step) {
                const double before = velocity();
                run.advance();
                count += velocity() != before ? 1 : 0;
            }
            return count;
        };
        QCOMPARE_GT(turns(), 900);
        set(run, {"center_attraction", 0.0});
        QCOMPARE_LT(turns(), 10);
    }

    void twoFloysKeepTheirDistance() {
        Run run(builtInPreset("lesson-two-floys"));
        const double near = watch(run, 4000)["nearest_distance"];
        set(run, {"collision_distance", 5000.0});
        QCOMPARE_GT(watch(run, 4000)["nearest_distance"] / near, 2.5);
    }

    void manyFloysBecomeACloud() {
        Run run(builtInPreset("lesson-many-floys"));
        const QMap<QString, double> flock = watch(run, 3000);
        set(run, {"collision_distance", 2000.0});
        const QMap<QString, double> cloud = watch(run, 3000);
        VERIFY_NEAR(cloud["gyration_radius"] / flock["gyration_radius"], 2, 0.5);
        QCOMPARE_LT(cloud["polarization"], flock["polarization"] * 0.75);
    }

    void twoSwarmsStayApartUntilTheyHaveFreeWill() {
        Run run(builtInPreset("lesson-two-swarms"));
        QCOMPARE_GT(watch(run, 30'000)["gyration_radius"], 40);
        set(run, {"free_will", 0.05});
        QCOMPARE_LT(watch(run, 2000)["gyration_radius"], 30);
    }
};

LIFEBENCH_SUITE(LessonsTest)

} // namespace lifebench::testing

#include "lessons_test.moc"
