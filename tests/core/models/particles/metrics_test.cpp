#include "tests/core/models/particles/oracle.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class MetricsTest : public QObject {
    Q_OBJECT

    enum Metric : std::uint8_t { Clustering, MeanSpeed, Displacement, StructureChange, Cohesion };

    static void checkDistances(const Run& run, double cohesionTolerance) {
        const std::vector<OracleParticle> all = oracleParticles(run.simulation().population());
        const Parameters& p = run.current().parameters;
        const double periodX = p.choice("boundary") == u"wrap" ? p.real("width") : 1e30;
        const double periodY = p.choice("boundary") == u"wrap" ? p.real("height") : 1e30;
        const double periodZ = p.choice("boundary") == u"wrap" ? p.real("depth") : 1e30;
        const auto count = static_cast<double>(all.size());
        double nearestSum = 0;
        double pairSum = 0;
        double speedSum = 0;
        for (const OracleParticle& a : all) {
            double nearest = 1e30;
            for (const OracleParticle& b : all) {
                const double distance =
                    std::hypot(std::remainder(a.x - b.x, periodX), std::remainder(a.y - b.y, periodY),
                               std::remainder(a.z - b.z, periodZ));
                nearest = &a == &b ? nearest : std::min(nearest, distance);
                pairSum += distance;
            }
            nearestSum += nearest;
            speedSum += std::hypot(a.vx, a.vy, a.vz);
        }
        const std::vector<double> metrics = run.metrics();
        VERIFY_NEAR(metrics[MeanSpeed], speedSum / count, 1e-9);
        if (count > 1) {
            VERIFY_NEAR(metrics[Clustering], nearestSum / count, 1e-6 * nearestSum / count + 1e-4);
            VERIFY_NEAR(metrics[Cohesion] * pairSum / count / (count - 1), 1, cohesionTolerance);
        }
    }

private Q_SLOTS:
    void distancesAgreeWithBruteForce() {
        for (Seed seed = 0; seed < 200; ++seed) {
            Run run(seed < 120 ? randomWorld(seed) : randomBox(seed));
            advance(run, 23);
            checkDistances(run, 1e-5);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aLargeWorldSamplesItsCohesion() {
        Run run(uniformScene(2500));
        advance(run, 40);
        checkDistances(run, 0.01);
    }

    void displacementCountsTravelAcrossTheEdge() {
        Run run = runFrom(particlePreset({"width=20", "boundary=wrap", "friction=1"}), {0, 0, 10, 10, 3, 0});
        advance(run, 10);
        VERIFY_NEAR(run.metrics()[Displacement], 3, 1e-6);
        advance(run, 4);
        VERIFY_NEAR(run.metrics()[Displacement], 3, 1e-6);
    }

    void jitterIsNotDisplacement() {
        Run run = runFrom(particlePreset({"width=1", "friction=1"}), {0, 0, 0, 10, 2, 0});
        advance(run, 10);
        QCOMPARE(run.metrics()[MeanSpeed], 2);
        QCOMPARE(run.metrics()[Displacement], 0);
    }

    void structureChangeIsTheShareThatChangedCells() {
        Run run = runFrom(particlePreset({"friction=1", "force_scale=0"}), {0, 0, 70, 10, 4, 0, 1, 0, 500, 500, 0, 0});
        advance(run, 10);
        QCOMPARE(run.metrics()[StructureChange], 0.5);
        advance(run, 10);
        QCOMPARE(run.metrics()[StructureChange], 0);
    }
};

LIFEBENCH_SUITE(MetricsTest)

} // namespace lifebench::testing

#include "metrics_test.moc"
