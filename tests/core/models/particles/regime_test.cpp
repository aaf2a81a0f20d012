#include "core/formats/own/built_ins.h"
#include "core/models/particles/recent_metrics.h"
#include "core/run/twin.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

#include <numbers>

namespace lifebench::testing {

using particles::Regime;

class RegimeTest : public QObject {
    Q_OBJECT

    static Regime regimeNow(const Run& run) {
        return regimeOf(particles::RecentMetrics(run.history().recent()), run.current().parameters);
    }

    static Regime regimeAfter(Run run, Step steps) {
        advance(run, steps);
        return regimeNow(run);
    }

private Q_SLOTS:
    void worldsOfKnownKind_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("kind");
        QTest::newRow("friction and no force") << QStringList{"force_scale=0"} << "static";
        QTest::newRow("nobody") << QStringList{"count=0"} << "static";
        QTest::newRow("one lump") << QStringList{"count=100", "rules=[[1]]", "radius=500"} << "static";
        QTest::newRow("pressed to the walls")
            << QStringList{"count=100", "rules=[[-1]]", "radius=600", "boundary=clamp"} << "static";
        QTest::newRow("a chase") << QStringList{"rules=[[0.1,1],[-1,0.1]]", "law=core", "boundary=wrap"} << "chaotic";
        QTest::newRow("a gas") << QStringList{"count=100", "rules=[[-1]]", "friction=1", "force_scale=0.5"}
                               << "chaotic";
        QTest::newRow("noise") << QStringList{"count=50", "force_scale=0", "noise=1"} << "noisy";
        QTest::newRow("zeros with a core, in noise")
            << QStringList{"count=200", "rules=[[0,0],[0,0]]", "law=core", "noise=0.3"} << "noisy";
        QTest::newRow("zeros without friction") << QStringList{"count=50", "rules=[[0]]", "friction=1"} << "periodic";
        QTest::newRow("zeros with a little friction")
            << QStringList{"count=50", "rules=[[0]]", "friction=0.999"} << "settling";
        QTest::newRow("a chase in a little noise")
            << QStringList{"rules=[[0.1,1],[-1,0.1]]", "law=core", "boundary=wrap", "noise=0.05"} << "chaotic";
        QTest::newRow("a chase in small steps")
            << QStringList{"rules=[[0.1,1],[-1,0.1]]", "law=core", "boundary=wrap", "dt=0.01", "friction=0.998"}
            << "chaotic";
        QTest::newRow("one glider") << QStringList{"count=1", "friction=1", "boundary=wrap"} << "periodic";
    }

    void worldsOfKnownKind() {
        QFETCH(QStringList, settings);
        QFETCH(QString, kind);
        QCOMPARE(regimeAfter(Run(particlePreset(settings)), 1500).key(), kind);
    }

    void aPendulumsSpeedRepeatsTwiceInEachSwing_data() {
        QTest::addColumn<double>("pull");
        QTest::addColumn<int>("interval");
        for (const double pull : {0.00005, 0.0003, 0.001, 0.004, 0.007, 0.018}) {
            QTest::addRow("%g", pull) << pull << 10;
        }
        QTest::newRow("every step") << 0.05 << 1;
    }

    void aPendulumsSpeedRepeatsTwiceInEachSwing() {
        QFETCH(double, pull);
        QFETCH(int, interval);
        Preset preset = particlePreset({"count=2", "force_scale=0", "friction=1", "max_speed=0"});
        preset.change({{"center_pull", pull}, {"sample_interval", static_cast<double>(interval)}});
        const Regime regime = regimeAfter(runFrom(preset, {0, 0, 300, 300, 0, 0, 1, 0, 450, 380, 0, 0}), 2500);
        QCOMPARE(regime.key(), "periodic");
        const double halfSwing = std::numbers::pi / (2 * std::asin(std::sqrt(pull) / 2));
        VERIFY_NEAR(regime.period, halfSwing, 0.02 * halfSwing);
    }

    void aBouncingBallRepeats() {
        const Regime regime = regimeAfter(
            runFrom(particlePreset({"count=2", "friction=1"}), {0, 0, 100, 300, 4, 0, 1, 0, 100, 100, 0, 0}), 3000);
        QCOMPARE(regime.key(), "periodic");
        VERIFY_NEAR(regime.period, 402, 2); // There and back across 800 px at 4 px a step, and a step at each wall.
    }

    void randomTablesAreNotTakenForPeriodic() {
        for (Seed seed = 1; seed <= 12; ++seed) {
            Run run(particlePreset({"count=150", "law=core", "width=400", "height=300", "force_scale=0.2"}, seed));
            for (int look = 0; look < 20; ++look) {
                advance(run, 50);
                QVERIFY(regimeNow(run).key() != u"periodic");
            }
        }
    }

    void aDyingWorldIsNeverChaotic_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"lesson-dying", "lesson-lumps", "lesson-walls", "blank"}) {
            QTest::newRow(name) << QString(name);
        }
    }

    void aDyingWorldIsNeverChaotic() {
        QFETCH(QString, name);
        Run run(builtInPreset(name));
        while (run.step() < 600) {
            advance(run, 10);
            QVERIFY2(regimeNow(run).key() != u"chaotic", qPrintable(QString::number(run.step())));
        }
    }

    /// Random tables, of which some are stirred. A twin has parted if the nudge has grown to a pixel for everyone.
    void theClassesAgreeWithTwins() {
        QMap<QString, std::pair<int, int>> partedOfAll;
        QList<double> speedsLeft;
        for (Seed seed = 101; seed <= 160; ++seed) {
            const QStringList settings{"count=200",
                                       "width=360",
                                       "height=270",
                                       "boundary=wrap",
                                       "law=core",
                                       QString("species=%1").arg(2 + seed % 4),
                                       QString("noise=%1").arg(seed % 5 == 0 ? 0.5 : 0),
                                       QString("force_scale=%1").arg(seed % 3 == 0 ? 0.05 : 0.3),
                                       "friction=0.85"};
            Run run(particlePreset(settings, seed));
            advance(run, 600);
            const QString kind = regimeNow(run).key();
            auto& [parted, all] = partedOfAll[kind];
            if (kind == u"noisy") { // It makes no claim about a nudge, but one about what moves it.
                Run quiet(run.record());
                quiet.setParameters(Difference{Change{"noise", 0.0}}.appliedTo(run.current()).parameters);
                advance(quiet, 200);
                speedsLeft << metricNamed(quiet, "mean_speed") / metricNamed(run, "mean_speed");
            }
            Twin twin(run, {});
            advance(run, 1000);
            twin.follow(run);
            parted += run.simulation().distanceTo(twin.run().simulation()) > 1 ? 1 : 0;
            ++all;
        }
        for (const QString& kind : partedOfAll.keys()) {
            qInfo() << kind << "parted in" << partedOfAll[kind].first << "of" << partedOfAll[kind].second;
        }
        const auto share = [&](const char* kind) { return 1.0 * partedOfAll[kind].first / partedOfAll[kind].second; };
        QCOMPARE_GE(share("chaotic"), 0.75);
        QCOMPARE_LE(share("settling"), 0.35);
        qInfo() << "without their noise, noisy worlds kept these shares of their speed:" << speedsLeft;
        QCOMPARE_GE(speedsLeft.size(), 2);
        // Speeds add as squares, so below this the noise gave most of the energy.
        QCOMPARE_LT(std::ranges::max(speedsLeft), std::sqrt(0.5));
        QCOMPARE_LE(share("static"), 0.1);
    }

    void aYoungRunIsUndecided() { QCOMPARE(regimeAfter(Run(particlePreset()), 20).key(), ""); }
};

LIFEBENCH_SUITE(RegimeTest)

} // namespace lifebench::testing

#include "regime_test.moc"
