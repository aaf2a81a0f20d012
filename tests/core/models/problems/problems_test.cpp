#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/run_file.h"
#include "core/formats/tables/data_csv.h"
#include "core/models/problems/knapsack.h"
#include "tests/core/evolution/searches.h"

#include <numbers>
#include <numeric>
#include <set>

namespace lifebench::testing {

class ProblemsTest : public QObject {
    Q_OBJECT

    static problems::Genome genomeOf(const QString& bits) {
        problems::Genome genome = problems::Shape::bits(static_cast<std::size_t>(bits.size())).blank();
        for (std::size_t gene = 0; const QChar bit : bits) {
            if (bit == u'1') {
                problems::flipBit(genome, gene);
            }
            ++gene;
        }
        return genome;
    }

    static std::unique_ptr<problems::Landscape> landscapeWith(const QString& settings) {
        const Parameters parameters = problemPreset(settings).parameters;
        return problems::problemKindOf(parameters).create(parameters);
    }

    static int solvedOfTen(Preset preset, const Changes& changes, Step steps) {
        preset.change(changes);
        int solved = 0;
        for (preset.seed = 1; preset.seed <= 10; ++preset.seed) {
            Run run(preset);
            advance(run, steps);
            solved += std::isfinite(metricNamed(run, "solved_at")) ? 1 : 0;
        }
        return solved;
    }

private Q_SLOTS:
    void fitnessIsAsDefined() {
        const QString ones(70, u'1');
        for (const auto& [settings, bits, fitness] : {std::tuple("onemax", "0110" + ones, 72),
                                                      {"leading_ones", ones + "0111", 70},
                                                      {"leading_ones", ones.left(64), 64},
                                                      {"jump k=3", "11101100", 8},
                                                      {"jump k=3", "11101110", 2},
                                                      {"jump k=3", "11111111", 11},
                                                      {"trap k=4", "000011110111", 7}}) {
            const auto landscape = landscapeWith(QString("length=%1 problem=%2").arg(bits.size()).arg(settings));
            QCOMPARE(landscape->fitness(genomeOf(bits)), fitness);
            const std::vector<double> cases = landscape->cases(genomeOf(bits));
            QCOMPARE(std::accumulate(cases.begin(), cases.end(), 0.0),
                     QString(settings).startsWith("jump") ? 0 : fitness);
            QCOMPARE(landscape->optimum().value(), landscape->fitness(genomeOf(QString(bits.size(), u'1'))));
        }
        const problems::Genome point{.reals = {1.5, -0.3}};
        VERIFY_NEAR(landscapeWith("problem=sphere length=2")->fitness(point), -2.34, 1e-12);
        VERIFY_NEAR(landscapeWith("problem=rastrigin length=2")->fitness(point),
                    -(20 + 2.34 + 10 - 10 * std::cos(0.6 * std::numbers::pi)), 1e-12);
    }

    void theRealCostsAreAsDefined() {
        const problems::Genome point{.reals = {1.5, -0.3, 2}};
        VERIFY_NEAR(landscapeWith("problem=ellipsoid length=3")->fitness(point), -(2.25 + 90 + 4e6), 1e-6);
        VERIFY_NEAR(landscapeWith("problem=rosenbrock length=3")->fitness(point), -(650.25 + 0.25 + 364.81 + 1.69),
                    1e-9);
        VERIFY_NEAR(landscapeWith("problem=ackley length=3")->fitness(point),
                    20 * std::exp(-0.2 * std::sqrt(6.34 / 3)) + std::exp(std::cos(0.6 * std::numbers::pi) / 3) - 20 -
                        std::numbers::e,
                    1e-12);
        QVERIFY(landscapeWith("problem=ackley length=3")->fitness({.reals = {0, 0, 0}}) == 0);
        QVERIFY(landscapeWith("problem=rosenbrock length=3")->fitness({.reals = {1, 1, 1}}) == 0);
    }

    void aCostIsSolvedAtItsPrecision() {
        for (const auto& [settings, optimum] :
             {std::pair("problem=sphere", 0), {"problem=formula fitness=x1^2+x2^2-3 minimize=true optimum=-3", -3}}) {
            Run run(problemPreset(QString("length=2 precision=1e-4 ") + settings));
            QCOMPARE(run.current().mainMetric(), "error");
            while (metricNamed(run, "error") > 1e-4) {
                QVERIFY(std::isinf(metricNamed(run, "solved_at")) && run.step() < 500);
                run.advance();
            }
            QVERIFY(run.step() > 0 && std::isfinite(metricNamed(run, "solved_at")));
            const double fitness = metricNamed(run, "best_fitness");
            QCOMPARE(metricNamed(run, "best_cost"), -fitness);
            QCOMPARE(metricNamed(run, "error"), -fitness - optimum);
            QCOMPARE(run.current().readingOf("error")(fitness), -fitness - optimum);
        }
        QCOMPARE(problemPreset("problem=formula minimize=true").mainMetric(), "best_cost");
        QCOMPARE(problemPreset("problem=formula").mainMetric(), "best_fitness");
    }

    void aStoredRunGainsItsError() {
        const RunRecord stored = openPreset(sourcePath("tests/data/version-1c/proportional-run.json")).run.value();
        QVERIFY(stored.history.columns.contains("error"));
        QCOMPARE(stored.history.table(), replay(stored).history().table());
    }

    void theKnapsacksOptimumIsTheBestOfAllLoads() {
        const Parameters parameters = problemPreset("problem=knapsack length=12 instance=4").parameters;
        const problems::Knapsack sack(parameters);
        const auto landscape = problems::problemKindOf(parameters).create(parameters);
        double best = 0;
        for (std::uint64_t bits = 0; bits < 4096; ++bits) {
            best = std::max(best, landscape->fitness({{bits}}));
        }
        QCOMPARE(landscape->optimum().value(), best);
        const int weight = sack.loadOf({{4095}}).weight;
        QCOMPARE(sack.room, weight / 2);
        QCOMPARE(landscape->fitness({{4095}}), sack.room - weight);
        QCOMPARE(landscape->fitness({{4}}), sack.items[2].value);
    }

    void theOptimumOfAnNkLandscapeIsTheBestOfAllGenomes() {
        for (const int k : {0, 1, 4, 9}) {
            const auto landscape = landscapeWith(QString("problem=nk length=10 instance=3 k=%1").arg(k));
            double best = 0;
            for (std::uint64_t bits = 0; bits < 1024; ++bits) {
                best = std::max(best, landscape->fitness({{bits}}));
            }
            QCOMPARE(landscape->optimum().value(), best);
            const std::vector<double> before = landscape->cases({{0}});
            const std::vector<double> after = landscape->cases({{1}});
            for (int gene = 0; gene < 10;
                 ++gene) { // The first bit touches its own term, and the k before it on the ring.
                QCOMPARE(before[static_cast<std::size_t>(gene)] != after[static_cast<std::size_t>(gene)],
                         gene == 0 || gene >= 10 - k);
            }
        }
        QVERIFY(landscapeWith("problem=nk")->fitness({{5, 0}}) !=
                landscapeWith("problem=nk instance=2")->fitness({{5, 0}}));
        QVERIFY(std::isnan(metricNamed(Run(problemPreset("problem=nk k=20")), "solved_at")));
    }

    void eachGeneMutatesWithItsChance() {
        const problems::Solver solver(problemPreset("length=70 mutation_rate=7").parameters);
        problems::Solution parent;
        parent.genome = solver.shape().blank();
        constexpr int children = 10'000;
        Random random(1, {});
        std::vector<double> flips(70);
        for (int count = 0; count < children; ++count) {
            const problems::Genome genome = solver.child(parent, nullptr, random).genome;
            QVERIFY(genome.bits.back() <= solver.shape().lastWordMask());
            for (std::size_t gene = 0; double& each : flips) {
                each += solver.shape().geneOf(genome, gene++);
            }
        }
        for (const double each : flips) {
            VERIFY_NEAR(each, 0.1 * children, 4.5 * std::sqrt(0.09 * children));
        }
    }

    void crossoverCutsAsOftenAsItsKindSays() {
        for (const auto& [kind, cuts] : {std::pair("one_point", 1), {"two_point", 2}}) {
            const problems::Solver solver(
                problemPreset(QString("length=130 mutation_rate=0 crossover_kind=") + kind).parameters);
            std::array<problems::Solution, 2> parents;
            parents[0].genome = solver.shape().blank();
            parents[1].genome = genomeOf(QString(130, u'1'));
            Random random(1, {});
            std::set<std::size_t> places;
            for (int count = 0; count < 2000; ++count) {
                const problems::Genome genome = solver.child(parents[0], &parents[1], random).genome;
                int changes = 0;
                for (std::size_t gene = 1; gene < 130; ++gene) {
                    if (problems::bitAt(genome, gene) != problems::bitAt(genome, gene - 1)) {
                        ++changes;
                        places.insert(gene);
                    }
                }
                QCOMPARE(changes, cuts);
            }
            QCOMPARE(places.size(), 129U);
        }
    }

    void diversityIsTheMeanOverAllPairs() {
        Run run(problemPreset("population=300 length=70"));
        advance(run, 8);
        const problems::Solutions search = searchOf(run);
        double sum = 0;
        for (const problems::SolutionPtr& a : search.ranked) {
            for (const problems::SolutionPtr& b : search.ranked) {
                sum += evolution::distanceBetween(a->genome, b->genome);
            }
        }
        VERIFY_NEAR(metricNamed(run, "diversity"), sum / 70 / (300 * 299), 1e-12);
    }

    void solvedAtIsTheExactEvaluation() {
        Run run(problemPreset("length=20"));
        while (std::isinf(metricNamed(run, "solved_at"))) {
            QVERIFY(metricNamed(run, "best_fitness") < 20);
            run.advance();
        }
        const double solvedAt = metricNamed(run, "solved_at");
        for (const double budget : {solvedAt - 1, solvedAt}) {
            Run cut(run.current());
            cut.apply(Event::budget(static_cast<qint64>(budget)));
            while (metricNamed(cut, "evaluations") < budget) {
                cut.advance();
            }
            QCOMPARE(metricNamed(cut, "best_fitness") == 20, budget == solvedAt);
        }
        advance(run, 5);
        QCOMPARE(metricNamed(run, "solved_at"), solvedAt);
    }

    void whatIsNotFiniteIsUnfit() {
        Run run(problemPreset("problem=formula length=2 fitness=sqrt(x1)*1e307 selection=sigma"));
        QCOMPARE(searchOf(run).ranked.back()->score, evolution::unfit);
        advance(run, 3);
        for (const char* key : {"best_fitness", "mean_fitness", "mean_pressure"}) {
            QVERIFY2(std::isfinite(metricNamed(run, key)) && metricNamed(run, key) > 0, key);
        }
        Run hopeless(problemPreset("problem=formula length=1 fitness=1/0"));
        advance(hopeless, 2);
        QCOMPARE(metricNamed(Run(hopeless.record()), "best_fitness"), evolution::unfit);
    }

    void unsuitableSettingsAreRefused() {
        const auto reason = [](const char* settings) { return refusal([&] { problemPreset(settings); }); };
        VERIFY_CONTAINS(reason("problem=trap k=3"), "cannot be 100");
        VERIFY_CONTAINS(reason("problem=nk length=5"), "from 0 to 4");
        VERIFY_CONTAINS(reason("problem=formula low=6"), "below high");
        VERIFY_CONTAINS(reason("problem=formula low=[0,6]"), "x2: low is 6");
        VERIFY_CONTAINS(reason("problem=formula low=[0,1] length=3"), "there are 3 genes");
        VERIFY_CONTAINS(reason("problem=formula genes=integer low=0.2 high=1.5"), "not two whole numbers");
        VERIFY_CONTAINS(reason("problem=rosenbrock length=1"), "at least 2");
        VERIFY_CONTAINS(reason("problem=tsp length=2"), "at least 3");
        VERIFY_CONTAINS(reason("problem=tsp cities=[[1],[2],[3]]"), "an x and a y");
        VERIFY_CONTAINS(reason("problem=tsp selection=novelty"), "permutation");
        VERIFY_CONTAINS(reason("problem=tsp selection=proportional"), "roulette");
        VERIFY_CONTAINS(reason("problem=tsp algorithm=cma_es"), "real numbers");
        VERIFY_CONTAINS(reason("problem=formula genes=integer algorithm=differential_evolution"), "real numbers");
        VERIFY_CONTAINS(reason(R"j(problem=sphere objectives=["x1","x2"] reference=[0,0])j"), "its own goal");
        VERIFY_CONTAINS(reason(R"j(problem=formula objectives=["x1","y"] reference=[0,0])j"), "objectives[1]");
        VERIFY_CONTAINS(reason("problem=formula length=2 fitness=x1+x3"), "position 4");
        VERIFY_CONTAINS(reason("problem=sphere length=10000 population=100000"), "over the limit");
    }

    void aPopulationTableReadsBack() {
        for (const char* settings : {"length=70", "problem=rastrigin length=3", "problem=tsp length=6", "problem=zdt3",
                                     "problem=formula genes=integer low=[-3,0] high=[2,4]"}) {
            const Run source(problemPreset(settings, 5));
            Run target(problemPreset(settings));
            const Model& model = problems::model();
            const Parameters& parameters = target.current().parameters;
            DataTable table = dataFromText(dataToCsv(source.simulation().population()), model.info().populationColumns,
                                           model.optionalColumns(parameters));
            target.apply(model.replacement(table, parameters).event);
            QCOMPARE(target.simulation().hash(), source.simulation().hash());
            table.cells.back() = 7;
            VERIFY_CONTAINS(refusal([&] { std::ignore = model.replacement(table, parameters); }), "id 99: x");
        }
    }

    void eachProblemSavesResumesAndRepeats() {
        for (
            const char* settings :
            {"problem=ackley length=4 variation=polynomial", "problem=knapsack",
             "problem=tsp length=9 survival=crowding", "problem=tsp length=9 selection=lexicase",
             "problem=zdt2 algorithm=nsga2", "problem=formula genes=bits length=3 fitness=x1-x3",
             "problem=formula genes=permutation length=4 minimize=true",
             "problem=formula genes=integer length=2 algorithm=hill_climber",
             R"j(problem=formula length=2 objectives=["x1","x2","-sqrt(x1*x2)"] reference=[-6,-6,-6] algorithm=nsga2)j"}) {
            Run run(problemPreset(QString("population=12 ") + settings));
            advance(run, 3);
            Run resumed(openBytes(runFile(run.record()), {}).run.value());
            advance(run, 4);
            advance(resumed, 4);
            QCOMPARE(resumed.simulation().hash(), run.simulation().hash());
            QCOMPARE(replay(resumed.record()).history().table(), resumed.history().table());
        }
    }

    void aLongRunKeepsASmallHistory() {
        Run run(builtInPreset("problems-one-plus-one"));
        advance(run, 210'000);
        QCOMPARE(run.history().rowCount(), 1U + 20'000 + 18'000 + 100);
    }

    void theTrapDefeatsGreedButNotCrowding() {
        const Preset trap = builtInPreset("problems-trap");
        QCOMPARE(solvedOfTen(trap, {}, 150), 0);
        QCOMPARE(solvedOfTen(trap, {{"survival", QString("crowding")}}, 150), 10);
    }
};

LIFEBENCH_SUITE(ProblemsTest)

} // namespace lifebench::testing

#include "problems_test.moc"
