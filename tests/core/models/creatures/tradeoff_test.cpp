#include "core/formats/own/built_ins.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/trial/audit.h"
#include "core/models/creatures/trial/batch.h"
#include "tests/core/models/creatures/lineage.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

using namespace lifebench::creatures;

namespace lifebench::testing::tradeoff_test {

/// Creatures under several objectives, on several courses, and under other algorithms.
class TradeoffTest : public QObject {
    Q_OBJECT

    static Preset farOrThrifty(const QStringList& more = {}) {
        return presetWith(
            model(), QStringList{R"(objectives=["distance", "-work"])", "algorithm=nsga2", "population=16"} + more);
    }

    /// Column by column, of distance and work.
    static double areaOf(std::vector<std::pair<double, double>> bodies) {
        std::ranges::sort(bodies, std::greater());
        double area = 0;
        for (double leastWork = 10'000; const auto& [distance, work] : bodies) {
            area += std::max(distance, 0.0) * std::max(leastWork - work, 0.0);
            leastWork = std::min(leastWork, work);
        }
        return area;
    }

    static double areaOfFront(const Lineage& lineage, const std::function<Score(const Genome&)>& scoreOf) {
        std::vector<std::pair<double, double>> bodies;
        for (const std::size_t place : lineage.fronts.living().places) {
            const Score again = scoreOf(lineage.ranked[place]->genome);
            bodies.emplace_back(again.distance, again.broken ? 1e9 : again.gait->tally.work);
        }
        return areaOf(bodies);
    }

private Q_SLOTS:
    void everyScoreOfTheRunIsTheHypervolumeOfItsFront() {
        const Preset preset = farOrThrifty();
        QCOMPARE(preset.mainMetric(), "hypervolume");
        Run run(preset);
        advance(run, 6);
        const Lineage lineage = lineageOf(run);
        const Evolving& evolving = *run.simulation().evolving();
        std::vector<std::pair<double, double>> living;
        living.reserve(lineage.ranked.size());
        for (const CreaturePtr& each : lineage.ranked) {
            living.emplace_back(each->score.distance, each->score.gait->tally.work);
        }
        const double hypervolume = metricNamed(run, "hypervolume");
        QCOMPARE_GT(hypervolume, 0);
        QCOMPARE(hypervolume, areaOf(living));
        QCOMPARE(evolving.front().columns, (QStringList{"distance", "-work"}));
        QCOMPARE(static_cast<double>(evolving.front().rowCount()), metricNamed(run, "front_size"));
        QCOMPARE(evolving.front().row(0)[1], -metricNamed(run, "work"));

        const BestIndividual best = evolving.bestIndividual(true);
        const Conditions home = Conditions::from(preset.parameters);
        QCOMPARE(best.score, hypervolume);
        QCOMPARE(best.auditedScore, areaOfFront(lineage, [&](const Genome& body) {
                     return runTrial(body, home.forAudit(), {.substeps = 8});
                 }));
        QVERIFY(best.auditedScore != best.score);

        const Parameters onIce = farOrThrifty({"environment=ice"}).parameters;
        QCOMPARE(evolving.mainScoreUnder(preset.parameters), hypervolume);
        QCOMPARE(evolving.mainScoreUnder(onIce),
                 areaOfFront(lineage, [&](const Genome& body) { return score(body, Conditions::from(onIce)); }));
    }

    void nsga2SpreadsFurtherThanSelectionOnTheFirstObjective() {
        const auto leastWork = [](const QString& algorithm) {
            Run run(farOrThrifty({"algorithm=" + algorithm}));
            advance(run, 15);
            return -lineageOf(run).fronts.living().points.back()[1];
        };
        QCOMPARE_LT(3 * leastWork("nsga2"), leastWork("genetic"));
        // The second objective has no say in that.
        Run several(farOrThrifty({"algorithm=genetic"}));
        Run single(presetWith(model(), {"population=16"}));
        advance(several, 3);
        advance(single, 3);
        QCOMPARE(several.simulation().evolving()->genomes(), single.simulation().evolving()->genomes());
    }

    void theyResumeAndEndOnABudget_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("two") << QStringList{};
        QTest::newRow("three") << QStringList{R"(objectives=["height", "-work", "distance / (joints - 4) + 0"])"};
        QTest::newRow("courses") << QStringList{"terrain_kind=rough", "terrains=2"};
        QTest::newRow("climber") << QStringList{"algorithm=hill_climber", "objectives=null", "diagnostics=true"};
    }

    void theyResumeAndEndOnABudget() {
        QFETCH(QStringList, settings);
        Run whole(farOrThrifty(settings + QStringList{"population=7"}), {Event::budget(31)});
        advance(whole, 2);
        Run resumed(whole.record());
        QCOMPARE((DataTable{{}, resumed.simulation().measure()}), (DataTable{{}, whole.simulation().measure()}));
        while (whole.simulation().evolving()->evaluations() < 31) {
            whole.advance();
            resumed.advance();
        }
        QCOMPARE(whole.simulation().evolving()->evaluations(), 31);
        QCOMPARE(resumed.simulation().save(), whole.simulation().save());
        QCOMPARE(resumed.history().table(), whole.history().table());
        QVERIFY(std::isfinite(metricNamed(whole, "diversity")));
    }

    void earlierFrontsAreThoseOfThisWorld() {
        Run run(farOrThrifty({"population=6"}));
        advance(run, 6);
        std::vector<Step> generations;
        for (const Lineage lineage = lineageOf(Run(run.record())); const auto& front : lineage.fronts.earlier()) {
            generations.push_back(front->generation);
        }
        QCOMPARE(generations, (std::vector<Step>{0, 1, 2, 4}));
        run.setParameters(farOrThrifty({"population=6", "environment=moon"}).parameters);
        QVERIFY(lineageOf(run).fronts.earlier().empty());
        VERIFY_CONTAINS(refusal([&] {
                            run.setParameters(farOrThrifty({"population=6", "reference=[1, -50]"}).parameters);
                        }),
                        "reference cannot change");
    }

    void theReferenceFollowsFromTheFormulasAlone() {
        QCOMPARE(objectivesOf(farOrThrifty().parameters).reference, (std::vector<double>{0, -10'000}));
        QCOMPARE(objectivesOf(farOrThrifty({"reference=[1, -50]"}).parameters).reference,
                 (std::vector<double>{1, -50}));
        for (const auto& [setting, reason] :
             {std::pair("reference=[0]", "a list of 2 numbers"),
              {R"(objectives=["distance"])", "two or three formulas"},
              {R"(objectives=["work", "work", "work", "work"])", "two or three formulas"},
              {R"(objectives=["distance", "-wrok"])", "objectives[1]"},
              {"objectives=[]", "nsga2 needs"},
              {"algorithm=cma_es", "real numbers"}}) {
            VERIFY_CONTAINS(refusal([&] { farOrThrifty({setting}); }), reason);
        }
    }

    void aBodyFromARunWithOneGoalBringsItsConditions() {
        Preset preset = farOrThrifty({"reference=[1, -50]"});
        const Conditions plain = Conditions::from(builtInPreset("creatures-efficient").parameters);
        preset.change(plain.changesFrom(preset.parameters));
        QCOMPARE(Conditions::from(preset.parameters), plain);
    }

    void aScoreIsTheMeanOverCoursesThatNoOtherSeedHas() {
        const auto rough = [](const QString& setting) {
            return presetWith(model(),
                              {"terrain_kind=rough", "population=12", "fitness=distance - work / 1000", setting});
        };
        const Conditions conditions = Conditions::from(rough("terrains=3").parameters);
        const std::vector<Ground> courses = conditions.ground.courses();
        QCOMPARE(courses.size(), 3U);
        QCOMPARE(courses[0], Ground(rough("terrain_seed=1").parameters));
        QVERIFY(courses[1] != courses[2] && courses[1] != Ground(rough("terrain_seed=2").parameters));

        Run run(rough("terrains=3"));
        advance(run, 4);
        const Genome best = lineageOf(run).bestSoFar->genome;
        std::array<double, 4> sums{};
        for (Conditions one = conditions; const Ground& course : courses) {
            one.ground = course;
            const Score there = score(best, one);
            const std::array parts{there.distance, there.fitness(), there.gait->tally.work,
                                   runTrial(best, one.forAudit(), {.substeps = 8}).fitness()};
            std::ranges::transform(sums, parts, sums.begin(), std::plus());
        }
        QCOMPARE(metricNamed(run, "evaluations"), 12 + 4 * 6);
        QCOMPARE(metricNamed(run, "best_distance"), sums[0] / 3);
        QCOMPARE(metricNamed(run, "best_fitness"), sums[1] / 3);
        QCOMPARE(metricNamed(run, "work"), sums[2] / 3);
        QCOMPARE(run.simulation().evolving()->bestIndividual(true).auditedScore, sums[3] / 3);
        QCOMPARE(Audit(best, conditions).score.fitness(), sums[1] / 3);
        QCOMPARE(run.simulation().evolving()->mainScoreUnder(rough("terrain_seed=9").parameters),
                 score(best, Conditions::from(rough("terrain_seed=9").parameters)).fitness());
    }

    void theQuantitiesAreThoseOfTheBestEvenOnceItHasDied() {
        Run run(presetWith(model(), {"population=6", "selection=random_parents", "diagnostics=true"}));
        while (lineageOf(run).bestSoFar == lineageOf(run).ranked.front()) {
            run.advance();
        }
        const Creature best = *lineageOf(run).bestSoFar;
        const Score watched = scoreAll({&best.genome, 1}, Conditions::from(run.current().parameters), {}, true).front();
        QCOMPARE(watched.distance, metricNamed(run, "best_distance"));
        QCOMPARE(watched.gait->tally.work, metricNamed(run, "work"));
        QCOMPARE(static_cast<double>(best.genome.muscles.size()), metricNamed(run, "muscles"));
        const DataTable table = run.simulation().evolving()->bestAsTable();
        QCOMPARE(table.columns, run.simulation().population().columns);
        QCOMPARE(table.rowCount(), 1U);
        QCOMPARE(table.row(0)[0], static_cast<double>(best.id));
    }
};

LIFEBENCH_SUITE(TradeoffTest)

} // namespace lifebench::testing::tradeoff_test

#include "tradeoff_test.moc"
