#include "core/models/particles/population.h"
#include "core/models/particles/settings.h"
#include "tests/bench/particles_baseline.h"
#include "tests/core/models/particles/oracle.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class StepTest : public QObject {
    Q_OBJECT

    /// Takes one step, and holds it to the oracle: 1e-3 px plus four float spacings.
    void checkStep(Run& run) {
        const Parameters& parameters = run.current().parameters;
        const std::vector<OracleParticle> expected =
            oracleStep(oracleParticles(run.simulation().population()), parameters);
        run.advance();
        const std::vector<OracleParticle> actual = oracleParticles(run.simulation().population());
        QCOMPARE(actual.size(), expected.size());
        const auto tolerance = [](double size) { return 1e-3 + 4 * 1.2e-7 * std::abs(size); };
        for (std::size_t id = 0; id < actual.size(); ++id) {
            if (expected[id].borderline) {
                ++m_skipped;
                continue;
            }
            ++m_checked;
            VERIFY_NEAR(actual[id].x, expected[id].x, tolerance(expected[id].x));
            VERIFY_NEAR(actual[id].y, expected[id].y, tolerance(expected[id].y));
            VERIFY_NEAR(actual[id].vx, expected[id].vx, tolerance(expected[id].vx));
            VERIFY_NEAR(actual[id].vy, expected[id].vy, tolerance(expected[id].vy));
            VERIFY_NEAR(actual[id].z, expected[id].z, tolerance(expected[id].z));
            VERIFY_NEAR(actual[id].vz, expected[id].vz, tolerance(expected[id].vz));
        }
    }

    template <std::size_t Axes> void checkBaseline() {
        const Preset scene = uniformScene(3000, Axes);
        bench::PlainParticles<Axes> plain(particles::settingsOf(scene.parameters),
                                          particles::startingPopulation<Axes>(scene.parameters, scene.seed));
        plain.step();
        Run run(scene);
        run.advance();
        const std::vector<OracleParticle> tuned = oracleParticles(run.simulation().population());
        for (const particles::Particle<Axes>& particle : plain.particles()) {
            VERIFY_NEAR(particle.velocity[0], tuned[particle.id].vx, 1e-3);
        }
    }

    int m_checked = 0;
    int m_skipped = 0;

private Q_SLOTS:
    void randomWorldsAgreeWithTheOracle() {
        for (Seed seed = 0; seed < 700; ++seed) {
            Run run(seed < 400 ? randomWorld(seed) : randomBox(seed));
            advance(run, seed % 3 == 0 ? 0 : 15);
            checkStep(run);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
        QVERIFY2(m_skipped < m_checked / 20,
                 qPrintable(QString("%1 skipped, %2 checked").arg(m_skipped).arg(m_checked)));
    }

    void passesByPairAgreeWithTheOracle() {
        for (const QString law : {"linear", "core", "constant", "soft_core"}) {
            Run run(particlePreset({"law=" + law, "update=by_pair", "species=2", "count=200", "min_distance=0",
                                    "radii=[[40,150],[90,20]]", "pair_order=[[1,0],[0,0],[0,1],[1,1]]"}));
            checkStep(run);
        }
    }

    void aBoxOfManyRowsAndLayersAgreesWithTheOracle() {
        for (const char* more : {"boundary=wrap", "boundary=bounce", "update=by_pair"}) {
            Run run(particlePreset({"dimensions=3", "count=2500", "law=core", "width=500", "height=420", "depth=460",
                                    "masses=[1,2.5]", "pair_order=[[1,0],[0,0],[0,1],[1,1]]", more}));
            advance(run, 30);
            checkStep(run);
        }
    }

    void crowdsOnTwoSpotsAgreeWithTheOracle() {
        std::vector<double> cells;
        for (int id = 0; id < 3000; ++id) {
            cells.insert(cells.end(), {1.0 * id, 0, id % 2 == 0 ? 300 : 331.7, id % 2 == 0 ? 200 : 217.3, 0, 0});
        }
        Run run = runFrom(particlePreset({"rules=[[0.77]]", "min_distance=0", "max_speed=0"}), cells);
        checkStep(run);
    }

    void theRowIsMovedAndPositiveAttracts() {
        Run run = runFrom(particlePreset({"rules=[[0,1],[-0.5,0]]"}), {0, 0, 100, 100, 0, 0, 1, 1, 140, 100, 0, 0});
        run.advance();
        const std::vector<OracleParticle> after = oracleParticles(run.simulation().population());
        VERIFY_NEAR(after[0].vx, 1 * 0.5 * 0.05 * 0.82, 1e-7);
        VERIFY_NEAR(after[1].vx, 0.5 * 0.5 * 0.05 * 0.82, 1e-7);
    }

    void thePlottedForceIsTheOneThatActs() {
        for (const QString law : {"linear", "exponential", "core", "constant", "soft_core", "soft_core_flat"}) {
            const Preset preset = particlePreset({"law=" + law, "rules=[[0.7]]", "force_scale=1", "friction=1"});
            for (const double distance : {0.5, 10.0, 24.0, 52.0, 79.0, 81.0}) {
                Run run = runFrom(preset, {0, 0, 100, 100, 0, 0, 1, 0, 100 + distance, 100, 0, 0});
                run.advance();
                VERIFY_NEAR(oracleParticles(run.simulation().population())[0].vx,
                            particles::forceAt(particles::settingsOf(preset.parameters), {}, distance), 1e-6);
            }
        }
    }

    void theSoftCoreLawsHaveTheirKnownValues() {
        const auto force = [](const QString& law, double distance) {
            const Preset preset = particlePreset({"law=" + law, "rules=[[0.6]]", "radii=[[50]]", "inner_radii=[[10]]"});
            return particles::forceAt(particles::settingsOf(preset.parameters), {}, distance);
        };
        for (const QString law : {"soft_core", "soft_core_flat"}) {
            VERIFY_NEAR(force(law, 2), -10.0 / 3, 1e-6);
            VERIFY_NEAR(force(law, 10), 0, 1e-6);
            VERIFY_NEAR(force(law, 30), 0.6, 1e-6);
            QCOMPARE(force(law, 51), 0);
        }
        VERIFY_NEAR(force("soft_core", 40), 0.3, 1e-6);
        VERIFY_NEAR(force("soft_core_flat", 40), 0.6, 1e-6);
    }

    void theBenchmarksBaselineTakesTheSameStep() {
        checkBaseline<2>();
        checkBaseline<3>();
    }

    void noiseIsUniformWithinHalfItsWidth() {
        Run run(particlePreset(
            {"count=20000", "force_scale=0", "initial_speed=0", "friction=1", "noise=2", "boundary=wrap"}));
        run.advance();
        double sum = 0;
        double squares = 0;
        for (const OracleParticle& particle : oracleParticles(run.simulation().population())) {
            QVERIFY(std::abs(particle.vx) <= 1);
            sum += particle.vx + particle.vx * particle.vy;
            squares += particle.vy * particle.vy;
        }
        VERIFY_NEAR(sum / 20000, 0, 0.02);
        VERIFY_NEAR(squares / 20000, 1.0 / 3, 0.01);
    }

    void extremeSettingsStayFinite() {
        for (const QString settings :
             {"count=0", "count=1", "dimensions=3 count=0",
              "dimensions=3 depth=1 width=1000000 masses=[0.001] radius=1000000 boundary=wrap", "radius=0",
              "radius=0.000001 width=1000000 height=1000000", "width=1 height=1 radius=1000000 boundary=wrap",
              "force_scale=10000 dt=100 friction=1 max_speed=0 min_distance=0 boundary=clamp law=core core=0",
              "law=exponential decay=0.001 center_pull=1 noise=1000 max_speed=0 boundary=wrap"}) {
            Run run(particlePreset(settings.split(u' ')));
            advance(run, 50);
            for (const DataTable& table : {run.simulation().population(), run.history().table()}) {
                QVERIFY2(std::all_of(table.cells.begin(), table.cells.end(),
                                     [](double cell) { return std::isfinite(cell); }),
                         qPrintable(settings));
            }
            QCOMPARE(Run(run.record()).simulation().hash(), run.simulation().hash());
        }
    }
};

LIFEBENCH_SUITE(StepTest)

} // namespace lifebench::testing

#include "step_test.moc"
