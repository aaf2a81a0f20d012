#include "core/formats/own/built_ins.h"
#include "core/formats/tables/data_csv.h"
#include "core/lab/verdict/verdict.h"
#include "core/models/floys/breeding.h"
#include "core/models/floys/floy_model.h"
#include "core/models/floys/floy_simulation.h"
#include "core/models/floys/nearest_floys.h"
#include "core/support/files.h"
#include "core/support/quantile.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

#include <QLineF>

using namespace lifebench::floys;

namespace lifebench::testing::floys_test {

class FloysTest : public QObject {
    Q_OBJECT

    static Preset flockPreset(const QStringList& settings = {}, Seed seed = 1) {
        return presetWith(floys::model(), settings, seed);
    }
    static Flock flockOf(const Run& run) { return static_cast<const FlockFrame&>(*run.simulation().frame()).flock; }

    static Run runFromTable(Preset preset, const QString& text) {
        const Model& model = *preset.model;
        const Replacement replacement = model.replacement(
            dataFromText(text, model.info().populationColumns, model.optionalColumns(preset.parameters)),
            preset.parameters);
        preset.change(replacement.changes);
        Run run(preset);
        run.apply(replacement.event);
        return run;
    }

private Q_SLOTS:
    void theOriginalIsReproducedExactly() {
        for (const QString name : {"flock", "stranger"}) {
            const auto from = [&](int step) {
                return runFromTable(flockPreset({"free_will=0"}),
                                    readFile(sourcePath(QString("tests/data/floys/%1-%2.csv").arg(name).arg(step))));
            };
            Run run = from(0);
            for (const int step : {1, 1000}) {
                advance(run, step - run.step());
                QCOMPARE(dataToCsv(run.simulation().population()), dataToCsv(from(step).simulation().population()));
            }
        }
    }

    void flockFigures_data() {
        QTest::addColumn<int>("behavior");
        QTest::addColumn<QList<double>>("expected");
        // Dolan's class, in 200 runs: polarization, milling, nearest, gyration, and the median steps to defeat a
        // stranger.
        QTest::newRow("Default") << 0 << QList{0.74, 0.14, 10.1, 28.0, 1970.0};
        QTest::newRow("Calm") << 1 << QList{0.60, 0.16, 13.6, 36.2, 1520.0};
        QTest::newRow("Busy") << 2 << QList{0.66, 0.14, 8.1, 21.2, 2660.0};
        QTest::newRow("Frantic") << 3 << QList{0.79, 0.13, 8.8, 25.7, 3490.0};
        QTest::newRow("article") << -1 << QList{0.44, 0.25, 16.3, 119.0, 114.0};
    }

    /// The tolerances are about three standard errors of the reference's 200 runs.
    void flockFigures() {
        QFETCH(int, behavior);
        QFETCH(QList<double>, expected);
        constexpr int runs = 400;
        std::array<double, 4> means{};
        std::vector<double> defeats;
        for (Seed seed = 0; seed < runs; ++seed) {
            Preset preset =
                flockPreset({behavior < 0 ? "variant=article" : "variant=original", "sample_interval=100000"}, seed);
            preset.change(behaviors()[static_cast<std::size_t>(std::max(behavior, 0))].changes);
            Run run(preset);
            advance(run, 1000);
            for (std::size_t index = 0; index < means.size(); ++index) {
                means[index] += run.metrics()[index] / runs;
            }
            run.apply(FloySimulation::strangerEvent());
            while (flockOf(run).floys.front().isStranger() && run.step() < 30'000) {
                advance(run, behavior < 0 ? 1 : 10);
            }
            defeats.push_back(static_cast<double>(run.step() - 1000));
        }
        qInfo("%.2f %.2f %.1f %.1f %.0f", means[0], means[1], means[2], means[3], median(defeats));
        VERIFY_NEAR(means[0], expected[0], 0.05);
        VERIFY_NEAR(means[1], expected[1], 0.04);
        VERIFY_NEAR(means[2] / expected[2], 1, 0.1);
        VERIFY_NEAR(means[3] / expected[3], 1, 0.1);
        VERIFY_NEAR(median(defeats) / expected[4], 1, 0.12);
    }

    void oneFloyCirclesTheCentreAndTwoChase() {
        Run one(flockPreset({"count=1"}));
        Run two(flockPreset({"count=2"}));
        advance(one, 500);
        advance(two, 500);
        QPointF sum;
        double gap = 0;
        for (int step = 0; step < 4000; ++step) {
            one.advance();
            two.advance();
            sum += QPointF(flockOf(one).floys[0].position[0], flockOf(one).floys[0].position[1]) / 4000;
            gap += metricNamed(two, "nearest_distance") / 4000;
        }
        QCOMPARE_LT(QLineF(sum, {250, 125}).length(), 10);
        QCOMPARE_GT(metricNamed(one, "mean_speed"), 0);
        QCOMPARE_LT(gap, 50);
    }

    void oddFlocksStayFinite() {
        for (const QString variant : {"original", "article"}) {
            for (const QString settings : {"count=1", "count=3 neighbors=50", "strangers=99",
                                           "width=1 height=1 dimensions=3 max_speed=1000 acceleration=100",
                                           "evolving=true count=1 collision_distance=0 generation_steps=9"}) {
                Run run(flockPreset(settings.split(u' ') << "variant=" + variant));
                advance(run, 200);
                const DataTable history = run.history().table();
                QVERIFY2(std::all_of(history.cells.begin(), history.cells.end(),
                                     [](double cell) { return std::isfinite(cell); }),
                         qPrintable(settings));
                QCOMPARE(Run(run.record()).simulation().hash(), run.simulation().hash());
            }
        }
    }

    void nearestAgreesWithSortingEveryone() {
        for (const std::size_t dimensions : {2U, 3U}) {
            Random random(dimensions, {});
            std::vector<Floy> floys(700);
            for (std::size_t id = 0; id < floys.size(); ++id) {
                // A lattice, so that there are many ties.
                const std::size_t row = id * 11 % 700 / 25;
                floys[id].position = {static_cast<float>(id * 11 % 25), static_cast<float>(row),
                                      static_cast<float>(dimensions == 3 ? random.below(4) : 0)};
            }
            const std::vector<FloyId> slots = nearestFloys(floys, 5, dimensions);
            for (FloyId id = 0; id < floys.size(); ++id) {
                std::vector<std::pair<float, FloyId>> all;
                all.reserve(floys.size());
                for (FloyId other = 0; other < floys.size(); ++other) {
                    all.emplace_back(squaredDistance(floys[id].position, floys[other].position), other);
                }
                std::partial_sort(all.begin(), all.begin() + 6, all.end());
                for (std::size_t rank = 0; rank < 5; ++rank) {
                    QCOMPARE(slots[std::size_t{id} * 5 + rank], all[rank + 1].second);
                }
            }
        }
    }

    void stateTablesCarryEveryKindOfFlock() {
        for (const QString settings : {"dimensions=3", "evolving=true"}) {
            const Preset preset = flockPreset({settings, "neighbors=3"});
            const QByteArray table = dataToCsv(Run(preset).simulation().population());
            QCOMPARE(dataToCsv(runFromTable(preset, table).simulation().population()), table);
        }
        const QString header = "id,x,y,vx,vy,stranger,energy";
        QCOMPARE(flockOf(runFromTable(flockPreset(), header + "\n0,1,2,0,0,0,200")).slots.size(), 2U);
        VERIFY_CONTAINS(refusal([&] { runFromTable(flockPreset(), header + ",n0\n0,1,2,0,0,0,200,5"); }),
                        "Floy 0: n0 is 5");
        VERIFY_CONTAINS(refusal([&] { runFromTable(flockPreset({"dimensions=3"}), header + "\n0,1,2,0,0,0,200"); }),
                        "z and vz");
    }

    void usualGenesAreDolansDefaults() {
        QVERIFY(traitsOf(usualGenes()) == (Traits{5, 0.8F, 0.3F, 0.3F, 0.1F, 200, 1, 20, 0, -1, 30, -40}));
    }

    void fitnessIsScaledAndWeighted() {
        std::vector<Heredity> locals(2);
        locals[0].energy = -3;
        locals[1].energy = 40;
        QCOMPARE(fitnessOf(locals, FlockSettings(flockPreset({"energy_weight=3"}).parameters)),
                 (std::vector<double>{100, 700}));
    }

    void childrenInheritFromTwoParentsAndKeepTheirPlaces() {
        Run run(flockPreset({"evolving=true", "mutation_rate=0", "elite=0"}));
        advance(run, 300);
        const Flock before = flockOf(run);
        run.apply(FloySimulation::breedEvent());
        const Flock after = flockOf(run);
        QCOMPARE(after.evaluations, 15);
        for (std::size_t id = 0; const Heredity& child : after.heredity) {
            const Genes& first = before.heredity[static_cast<std::size_t>(child.parents[0])].genes;
            const Genes& second = before.heredity[static_cast<std::size_t>(child.parents[1])].genes;
            const auto cut =
                std::mismatch(child.genes.begin(), child.genes.end(), first.begin()).first - child.genes.begin();
            QVERIFY(cut > 0 && std::equal(child.genes.begin() + cut, child.genes.end(), second.begin() + cut));
            QVERIFY(after.floys[id].position == before.floys[id].position);
            ++id;
        }
        run.apply(FloySimulation::scrambleEvent());
        QVERIFY(flockOf(run).heredity[0].genes != after.heredity[0].genes);
        advance(run, 1100);
        QCOMPARE(metricNamed(run, "generation"), 2);
        QCOMPARE(replay(run.record()).record().state, run.record().state);
    }

    void rouletteBeatsRandomParents() {
        const Preset preset = builtInPreset("floys-evolving");
        lab::Experiment experiment{
            .preset = preset,
            .factors = {lab::factorFromText(preset.model->info().parameters, "selection=roulette,random_parents")},
            .countsEvaluations = true,
            .budget = 450,
            .metric = "bites"};
        experiment.check();
        const lab::Results results = resultsOf(experiment);
        QCOMPARE(results[0]->byEvaluations.rowCount(), 30U);
        for (const QString score : {"energy", "safety"}) {
            experiment.metric = score;
            VERIFY_CONTAINS(lab::verdictOf({experiment, results}).panels.at(0).headline,
                            "Roulette (above the worst) wins");
        }
        // Fitness is scaled within each flock, so a flock that is no better at all can have the higher best.
        const lab::Findings scaled(experiment, results, {.metric = "best_fitness"});
        QVERIFY(scaled.comparisons.empty() && !scaled.overall);
        VERIFY_CONTAINS(lab::verdictText(lab::verdictOf(scaled)), "cannot be compared between runs");
    }
};

LIFEBENCH_SUITE(FloysTest)

} // namespace lifebench::testing::floys_test

#include "floys_test.moc"
