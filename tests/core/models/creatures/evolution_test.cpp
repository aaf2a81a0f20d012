#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/genome/differences.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/genome/validity.h"
#include "core/models/creatures/genome/variation.h"
#include "core/run/evolving.h"
#include "tests/core/models/creatures/lineage.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

#include <set>

using namespace lifebench::creatures;

namespace lifebench::testing::evolution_test {

class EvolutionTest : public QObject {
    Q_OBJECT

    static Preset creaturePreset(const QStringList& settings = {}, Seed seed = 1) {
        return presetWith(creatures::model(), QStringList{"physics=original"} + settings, seed);
    }

    static Genome square() {
        Genome genome{1, {{0, 0, 0.5}, {0.5, 0, 0.5}, {0.5, 0.5, 0.5}, {0, 0.5, 0.5}}, {}};
        Random random(1, {});
        for (const std::size_t joint : {1U, 2U, 3U}) {
            addMuscle(genome, 0, joint, random);
        }
        return genome;
    }

    static QString refusalOf(const std::function<void(Genome&)>& spoil) {
        Genome genome = square();
        spoil(genome);
        return refusal([&] { genomesFromJson({genomeToJson(square()), genomeToJson(genome)}); });
    }

private Q_SLOTS:
    void manyPowersAreThoseOfEach() {
        const std::vector<double> bases{0, 1e-300, 0.1, 0.25, 0.5, 0.9, 1, 1.5, 2, 7, 1e300};
        for (const double exponent : {1.0 / 21, 0.5, 3.0, -2.5}) {
            std::vector<double> powers = bases;
            portable::raiseAll(powers, exponent);
            for (std::size_t index = 0; index < bases.size(); ++index) {
                QVERIFY(powers[index] == portable::pow(bases[index], exponent));
            }
        }
    }

    void portableMathsAgreesWithTheLibrary() {
        Random random(1, {});
        for (int trial = 0; trial < 5000; ++trial) {
            const double x = random.uniform(-30, 30);
            VERIFY_NEAR(portable::exp(x) / std::exp(x), 1, 1e-15);
            VERIFY_NEAR(portable::log(std::exp(x)), std::log(std::exp(x)), 1e-15 * std::abs(x));
        }
    }

    void onlyValidBodiesAreEverBorn() {
        std::set<std::size_t> jointCounts;
        for (Seed seed = 0; seed < 200; ++seed) {
            Random random(seed, {});
            std::array pair{randomGenome(random), randomGenome(random)};
            QVERIFY(isValid(pair[0]) && pair[0].joints.size() <= 6);
            for (std::size_t birth = 0; birth < 100; ++birth) {
                const Genome crossed = crossover(pair[birth % 2], pair[1 - birth % 2], random);
                pair[birth % 2] = mutated(crossed, random.uniform(0, 2), random);
                QVERIFY2(isValid(crossed) && isValid(pair[birth % 2]), qPrintable(QString("seed %1").arg(seed)));
                jointCounts.insert(pair[birth % 2].joints.size());
            }
            QVERIFY(mutated(pair[0], 0, random) == pair[0]);
        }
        QCOMPARE(jointCounts.size(), 6U);
    }

    void aBadBodyIsRefusedWithItsRule() {
        QCOMPARE(refusalOf([](Genome&) {}), "(accepted)");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles[2].stiffness = 9; }),
                        "body 1: muscle 2: stiffness is 9, but must be a number from 150 to 600");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.period = 3; }), "period is 3");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles[0].b = 7; }), "body 1: muscle 0 needs joint 7");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles[0].b = 0; }), "both ends");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles[0].a = 3; }), "body 1: muscles 0 and 1 cross");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles[0].shortLength = 1.5; }), "short length above");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles.push_back(g.muscles[0]); }), "same two joints");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.muscles.pop_back(); }), "joint 3 is not connected");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.joints[3].y = 0.1; }), "joints 0 and 3 are closer");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.joints[3] = {0.25, 0.3, 0.5}; }), "to muscle 1");
        VERIFY_CONTAINS(refusalOf([](Genome& g) { g.joints.resize(9); }), "from 3 to 8 joints");
    }

    void differencesFollowRenumberedJoints() {
        Genome child = square();
        child.removeJoint(1);
        child.joints[2].friction = 0.9;
        QCOMPARE(differences(child, square()), (QStringList{"Joints lost: 1", "Joint 2, Friction: 0.50 → 0.90"}));
    }

    void evaluationsAndParentsAreCounted() {
        Run run(creaturePreset({"population=20"}));
        QCOMPARE(metricNamed(run, "founders"), 20);
        const Lineage before = lineageOf(run);
        run.advance();
        QCOMPARE(metricNamed(run, "evaluations"), 30);
        QCOMPARE(metricNamed(run, "founders"), 10);
        for (const CreaturePtr& creature : lineageOf(run).ranked) {
            QCOMPARE(creature->parents.size(), creature->born == 1 ? 2U : 0U);
            for (const Parent& parent : creature->parents) {
                QVERIFY(std::any_of(before.ranked.begin(), before.ranked.begin() + 10, [&](const CreaturePtr& old) {
                    return old->id == parent.who.id && old->genome == parent.genome;
                }));
            }
        }
    }

    void clonesHaveNoDiversity() {
        Run run(creaturePreset({"population=10", "mutation_rate=0", "crossover=false"}));
        QCOMPARE_GT(metricNamed(run, "diversity"), 0.3);
        advance(run, 12);
        QCOMPARE(metricNamed(run, "diversity"), 0);
        QCOMPARE(metricNamed(run, "species"), 1);
        QCOMPARE(metricNamed(run, "founders"), 1);
    }

    void aNewEnvironmentRescoresEveryoneAndReplays() {
        Run run(creaturePreset({"population=20"}));
        advance(run, 5);
        run.setParameters(creaturePreset({"population=20", "environment=moon"}).parameters);
        for (const CreaturePtr& creature : lineageOf(run).ranked) {
            QVERIFY(creature->score == score(creature->genome, {Environment::Moon}));
        }
        run.apply(CreatureSimulation::injectionEvent({genomeToJson(square())}));
        QVERIFY(genomesOf(run.simulation()).contains(genomeToJson(square())));
        advance(run, 5);
        const Lineage lineage = lineageOf(Run(run.record()));
        QVERIFY(lineage.championOf(4).conditions.environment == Environment::Flat);
        QCOMPARE(lineage.championOf(4).creature->score.distance, run.history().sample(4)[2]);
        QCOMPARE(replay(run.record()).record().state, run.record().state);
    }

    void anInterruptedRescoringChangesNothing() {
        const Preset flat = creaturePreset({"population=20"});
        Run run(flat);
        advance(run, 2);
        Interrupt interrupt;
        interrupt.request();
        QVERIFY(
            !run.setParameters(creaturePreset({"population=20", "environment=moon"}).parameters, false, 0, interrupt));
        QVERIFY(run.events().empty());
        QVERIFY(run.current().parameters == flat.parameters);
        advance(run, 2);
        QCOMPARE(run.simulation().hash(), hashAfter(flat, 4));
    }

    void anEnvironmentChosenBeforeTheFirstStepIsTheSameAsStartingInIt() {
        const Preset water = creaturePreset({"population=20", "environment=water"});
        Run run(creaturePreset({"population=20"}));
        run.setParameters(water.parameters);
        advance(run, 3);
        QCOMPARE(run.simulation().hash(), hashAfter(water, 3));
    }
};

LIFEBENCH_SUITE(EvolutionTest)

} // namespace lifebench::testing::evolution_test

#include "evolution_test.moc"
