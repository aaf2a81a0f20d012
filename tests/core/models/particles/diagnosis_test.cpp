#include "core/formats/own/built_ins.h"
#include "core/models/particles/analysis/diagnosis.h"
#include "core/models/particles/particle.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

using particles::Fault;
using particles::Finding;

class DiagnosisTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> findingsIn(const Run& run) {
        return diagnose(run.current(), particles::RecentMetrics(run.history().recent()),
                        run.simulation().population().rowCount());
    }

    /// The same world with and without the cure of its first finding.
    struct Trial {
        Trial(const QString& lesson, Step before, Step after)
            : untreated(builtInPreset(lesson)), treated(untreated.current()) {
            advance(untreated, before);
            treated = Run(untreated.record());
            const std::vector<Finding> findings = findingsIn(untreated);
            if (!findings.empty()) {
                fault = findings.front().fault;
                treated.setParameters(findings.front().cured.parameters);
            }
            advance(untreated, after);
            advance(treated, after);
        }

        Run untreated;
        Run treated;
        std::optional<Fault> fault;
    };

    static double travel(const Run& run) {
        return particles::lately(particles::RecentMetrics(run.history().recent()).displacement);
    }
    static double speed(const Run& run) {
        return particles::lately(particles::RecentMetrics(run.history().recent()).speed);
    }

    static std::vector<particles::ParticleFrame::Dot> dotsOf(const Run& run) {
        return static_cast<const particles::ParticleFrame&>(*run.simulation().frame()).dots;
    }

    static int pairsInRange(const Run& run) {
        const auto dots = dotsOf(run);
        const double radius = run.current().parameters.real("radius");
        int pairs = 0;
        for (std::size_t a = 0; a < dots.size(); a += 40) {
            for (const auto& b : dots) {
                pairs += std::hypot(dots[a].x - b.x, dots[a].y - b.y) <= radius ? 1 : 0;
            }
        }
        return pairs;
    }

private Q_SLOTS:
    void aSpeedLimitIsJudgedByWhatItAllowsInAStep() {
        for (const double dt : {1.0, 5.0}) {
            Preset preset = builtInPreset("chase");
            preset.change({{"count", 500.0}, {"max_speed", 0.4}, {"dt", dt}});
            Run run(preset);
            advance(run, 200);
            QCOMPARE(std::ranges::count(findingsIn(run), Fault::DyingMotion, &Finding::fault), dt == 1 ? 1 : 0);
            QCOMPARE_LE(speed(run), 0.4001);
            QCOMPARE(travel(run) > 0.4, dt > 1);
        }
    }

    void oneClickCuresForGood_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<int>("steps");
        const auto add = [](const char* preset, const QString& settings, Fault fault, int steps) {
            QTest::addRow("%s %s", preset, qPrintable(settings))
                << preset << settings.split(u' ', Qt::SkipEmptyParts) << fault << steps;
        };
        add("lesson-lumps", "", Fault::FrozenLump, 300);
        add("lesson-lumps", "radius=400", Fault::FrozenLump, 300);
        add("lesson-lumps", "law=core", Fault::FrozenLump, 2000);
        add("lesson-lumps", "force_scale=0.02 friction=0.9 noise=0.05", Fault::FrozenLump, 1000);
        add("particles", "rules=[[1]]", Fault::FrozenLump, 500);
        add("particles", "rules=[[1,1],[1,1]] friction=0.6", Fault::FrozenLump, 1000);
        add("lesson-lumps", "dimensions=3 depth=200 width=400 height=300", Fault::FrozenLump, 800);
        add("lesson-walls", "dimensions=3", Fault::AtTheWalls, 800);
        add("lesson-walls", "", Fault::AtTheWalls, 600);
        add("lesson-walls", "count=500", Fault::AtTheWalls, 600);
        add("lesson-dying", "", Fault::DyingMotion, 300);
        add("particles", "rules=[[0.1,1],[-1,0.1]] max_speed=0.03", Fault::DyingMotion, 400);
        add("particles", "rules=[[-0.2,-0.2],[-0.2,-0.2]] boundary=wrap", Fault::DyingMotion, 400);
        add("particles", "rules=[[-0.2]] boundary=wrap", Fault::DyingMotion, 400);
        add("chase", "force_scale=0.0005", Fault::DyingMotion, 400);
        add("lesson-jitter", "", Fault::Jitter, 300);
        add("lesson-racing", "", Fault::RacingBody, 1200);
    }

    void oneClickCuresForGood() {
        QFETCH(const QString, preset);
        QFETCH(const QStringList, settings);
        QFETCH(const Fault, fault);
        QFETCH(const int, steps);
        Preset world = builtInPreset(preset);
        Changes changes;
        for (const QString& setting : settings) {
            changes.push_back(changeFromText(world.model->info().parameters, setting));
        }
        world.change(changes);
        Run run(world);
        advance(run, steps);
        const std::vector<Finding> findings = findingsIn(run);
        QVERIFY(!findings.empty() && findings.front().fault == fault);
        if (fault == Fault::FrozenLump) {
            QVERIFY(regimeOf(particles::RecentMetrics(run.history().recent()), world.parameters).kind ==
                    particles::Regime::Kind::Static);
        }
        run.setParameters(findings.front().cured.parameters);
        for (const Step wait : {400, 1600}) {
            advance(run, wait);
            std::vector<Finding> left = findingsIn(run);
            // A table that only repels comes to rest wherever it is held, which is another fault.
            std::erase_if(left, [&](const Finding& next) { return fault == Fault::AtTheWalls && next.fault != fault; });
            QCOMPARE(left.empty() ? QString() : left.front().symptom + QString(" at %1").arg(travel(run)), "");
        }
    }

    void aPullBringsThemOffTheWalls() {
        const Trial trial("lesson-walls", 600, 600);
        QVERIFY(trial.fault == Fault::AtTheWalls);
        const auto atWalls = [](const Run& run) {
            const auto dots = dotsOf(run);
            return std::count_if(dots.begin(), dots.end(), [](const auto& dot) {
                return std::min({dot.x, dot.y, 800 - dot.x, 600 - dot.y}) < 5;
            });
        };
        QCOMPARE_GT(atWalls(trial.untreated), 75);
        QCOMPARE_LT(atWalls(trial.treated), atWalls(trial.untreated) * 2 / 3);
    }

    void aWorldAtRestIsGivenSpeed() {
        Run run(particlePreset({"initial_speed=0", "friction=1", "force_scale=0.0001"}));
        advance(run, 150);
        Run cured(findingsIn(run).at(0).cured);
        advance(cured, 150);
        QCOMPARE_GT(travel(cured), 10 * travel(run));
    }

    void jitterTurnsIntoTravel() {
        const Trial trial("lesson-jitter", 300, 200);
        QVERIFY(trial.fault == Fault::Jitter);
        QCOMPARE_LT(travel(trial.untreated) / speed(trial.untreated), 0.6);
        QCOMPARE_GT(travel(trial.treated) / speed(trial.treated), 0.7);
    }

    void slowStepsGetFewerPairs() {
        const Trial trial("lesson-slow", 10, 10);
        QVERIFY(trial.fault == Fault::SlowSteps);
        QCOMPARE_LT(pairsInRange(trial.treated), pairsInRange(trial.untreated) / 8);
        QVERIFY(findingsIn(trial.treated).empty());
    }

    void manySpeciesAreColouredByGroups() {
        QVERIFY(findingsIn(Run(particlePreset({"species=6"}))).empty());
        const Finding finding = findingsIn(Run(builtInPreset("lesson-colors"))).at(0);
        QVERIFY(finding.fault == Fault::BlurredColors);
        QVERIFY(findingsIn(Run(finding.cured)).empty());

        const std::vector<int> kinds{0, 1, 0, 2, 1, 2, 2, 0};
        const Table noise = particles::randomRules(8, 1);
        const Table rules = Table::generate(8, 8, [&](int a, int b) {
            return (b % 3 == kinds[static_cast<std::size_t>(a)] ? 1 : -1) + 0.2 * noise.at(a, b);
        });
        QVERIFY(particles::similarRows(rules, 3) == kinds);
    }

    void livelyWorldsAreLeftAlone() {
        for (const char* name : {"cells", "chase", "ring", "chains", "blank"}) {
            Run run(builtInPreset(name));
            advance(run, 200);
            QVERIFY2(findingsIn(run).empty(), name);
        }
    }

    void anyWorldCanBeExamined() {
        for (Seed seed = 0; seed < 90; ++seed) {
            Run run(seed < 60 ? randomWorld(seed) : randomBox(seed));
            advance(run, 130);
            for (const Finding& finding : findingsIn(run)) {
                QVERIFY(finding.cured != run.current());
            }
        }
    }
};

LIFEBENCH_SUITE(DiagnosisTest)

} // namespace lifebench::testing

#include "diagnosis_test.moc"
