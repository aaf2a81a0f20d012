#include "core/evolution/algorithms/algorithms.h"
#include "core/support/eigensystem.h"
#include "core/support/quantile.h"
#include "tests/core/evolution/searches.h"

namespace lifebench::testing {

/// The hill climber, CMA-ES and differential evolution.
class BaselinesTest : public QObject {
    Q_OBJECT

    /// Until the fitness is above -1e-8. Infinite if that takes more than `most`.
    static double evaluationsToSolve(const QString& settings, Seed seed, std::int64_t most) {
        Run run(problemPreset(settings, seed), {}, recordNothing);
        for (const Evolving& search = *run.simulation().evolving(); search.evaluations() < most; run.advance()) {
            for (const Improvement& improvement : search.latestImprovements()) {
                if (improvement.score > -1e-8) {
                    return static_cast<double>(improvement.evaluations);
                }
            }
        }
        return std::numeric_limits<double>::infinity();
    }

    static std::shared_ptr<const problems::ProblemFrame> frameOf(const Run& run) {
        return std::static_pointer_cast<const problems::ProblemFrame>(std::shared_ptr(run.simulation().frame()));
    }

    static void addAlgorithms() {
        QTest::addColumn<QString>("settings");
        for (const char* algorithm : {"hill_climber", "cma_es", "differential_evolution"}) {
            QTest::newRow(algorithm) << QString("problem=rastrigin length=4 population=14 algorithm=") + algorithm;
        }
    }

private Q_SLOTS:
    /// Medians to an error of 1e-8 on 10 genes, which must be met to within a tenth. The first two are those of
    /// pycma 4.4 with the same start and bounds. On rosenbrock they are pycma's from near the optimum, and DEAP 1.3's,
    /// which lacks the active update. The last is SciPy's.
    void theyNeedAsManyEvaluationsAsOthersDo_data() {
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("most");
        QTest::newRow("cma_es problem=sphere") << 1572.0 << 1572.0;
        QTest::newRow("cma_es problem=ellipsoid") << 4033.0 << 4033.0;
        QTest::newRow("cma_es problem=rosenbrock") << 5030.0 << 6630.0;
        QTest::newRow("differential_evolution problem=sphere population=50") << 10'780.0 << 10'780.0;
    }

    void theyNeedAsManyEvaluationsAsOthersDo() {
        QFETCH(double, least);
        QFETCH(double, most);
        std::vector<double> counts;
        for (Seed seed = 1; seed <= 21; ++seed) {
            counts.push_back(
                evaluationsToSolve(QString("length=10 algorithm=") + QTest::currentDataTag(), seed, 40'000));
        }
        qInfo("%.0f", median(counts));
        QCOMPARE_GT(median(counts), 0.9 * least);
        QCOMPARE_LT(median(counts), 1.1 * most);
        QVERIFY(std::isfinite(std::ranges::max(counts))); // A restart frees those that are stuck.
    }

    /// Hwang and others 2018 give 1,070 evaluations for 100 bits, with a deviation of about 340.
    void theHillClimberIsTheOnePlusOneEa() {
        constexpr Seed runs = 200;
        double sum = 0;
        for (Seed seed = 1; seed <= runs; ++seed) {
            Run run(problemPreset("algorithm=hill_climber", seed), {}, recordNothing);
            while (run.simulation().evolving()->latestImprovements().empty() ||
                   run.simulation().evolving()->latestImprovements().back().score < 100) {
                run.advance();
            }
            sum += metricNamed(run, "solved_at");
        }
        VERIFY_NEAR(sum / runs, 1070, 4 * 340 / std::sqrt(runs));
    }

    void aChildThatIsAsGoodReplacesItsParent() {
        for (const char* algorithm : {"hill_climber", "differential_evolution"}) {
            Run run(problemPreset(QString("problem=formula fitness=1 length=2 population=5 algorithm=") + algorithm));
            advance(run, 3);
            QCOMPARE(searchOf(run).ranked.front()->born, 3);
        }
    }

    void cmaEsRestartsWithTwiceTheChildren() {
        Run run(problemPreset("algorithm=cma_es problem=rastrigin length=3"), {}, recordNothing);
        std::vector<std::size_t> sizes;
        for (; sizes.size() < 5 && run.step() < 5000; run.advance()) {
            if (const std::size_t size = searchOf(run).ranked.size(); sizes.empty() || sizes.back() != size) {
                sizes.push_back(size);
            }
        }
        QCOMPARE(sizes, (std::vector<std::size_t>{1, 7, 14, 28, 56}));
    }

    void cmaEsFindsAnOptimumOnTheBoundsAndHeedsNoScale() {
        QCOMPARE_LT(evaluationsToSolve("algorithm=cma_es problem=formula length=3 fitness=x1-x2-x3^2-10.24", 1, 3000),
                    3000);
        const auto genesAfter = [](const QString& factor) {
            Run run(problemPreset("algorithm=cma_es problem=formula length=2 fitness=-(x1^2+x2^2)*" + factor));
            advance(run, 60);
            return searchOf(run).ranked.front()->genome;
        };
        QCOMPARE(genesAfter("1e-30"), genesAfter("1e30"));
    }

    void theEllipseHoldsTheNextChildrenAndLiesAlongAValley() {
        const QString valley =
            "algorithm=cma_es problem=formula length=2 fitness=-10000*(x1+x2-2)^2-(x1-x2)^2 cma_children=400";
        for (Seed seed = 1; seed <= 6; ++seed) {
            Run run(problemPreset(valley, seed));
            advance(run, 16);
            const auto [centre, major, minor] = frameOf(run)->ellipse.value();
            VERIFY_NEAR(major[0] / major[1], -1, 0.1);
            run.advance();
            double squares = 0;
            for (const problems::Solutions next = searchOf(run); const auto& child : next.ranked) {
                for (const std::array<double, 2>& axis : {major, minor}) {
                    const std::vector<double>& genes = child->genome.reals;
                    const double along = ((genes[0] - centre[0]) * axis[0] + (genes[1] - centre[1]) * axis[1]) /
                                         (axis[0] * axis[0] + axis[1] * axis[1]);
                    squares += along * along;
                }
            }
            VERIFY_NEAR(squares / 800, 1, 0.2);
        }
        QVERIFY(!frameOf(Run(problemPreset("algorithm=cma_es problem=sphere length=3")))->ellipse);
    }

    void theEigensystemRebuildsItsMatrix() {
        Random random(1, {});
        const Table matrix = Table::generate(60, 60, [&](int /*row*/, int /*column*/) { return random.normal(); });
        const Eigensystem system = eigensystemOf(matrix).value();
        QVERIFY(std::ranges::is_sorted(system.values));
        for (int i = 0; i < matrix.rows(); ++i) {
            for (int j = 0; j <= i; ++j) {
                double sum = 0;
                for (int axis = 0; const double value : system.values) {
                    sum += value * system.vectors.at(axis, i) * system.vectors.at(axis, j);
                    ++axis;
                }
                VERIFY_NEAR(sum, matrix.at(i, j), 1e-12);
            }
        }
    }

    void eachResumesReplaysAndEndsOnItsBudget_data() { addAlgorithms(); }

    void eachResumesReplaysAndEndsOnItsBudget() {
        QFETCH(QString, settings);
        constexpr std::int64_t budget = 4003;
        Run whole(problemPreset(settings), {Event::budget(budget)});
        auto resumed = std::make_unique<Run>(whole.record());
        while (whole.simulation().evolving()->evaluations() < budget) {
            whole.advance();
            resumed->advance();
            resumed = whole.step() % 97 == 0 ? std::make_unique<Run>(resumed->record()) : std::move(resumed);
        }
        QCOMPARE(whole.simulation().evolving()->evaluations(), budget);
        QCOMPARE(resumed->simulation().save(), whole.simulation().save());
        whole.advance();
        QCOMPARE(replay(whole.record()).simulation().hash(), whole.simulation().hash());
    }

    /// A key that is said to be unused changes nothing, and every other one does.
    void unusedKeysAreKnownAsSuch_data() { addAlgorithms(); }

    void unusedKeysAreKnownAsSuch() {
        QFETCH(QString, settings);
        const Preset usual = problemPreset(settings);
        for (const QString setting :
             {"population=9", "selection=rank", "tournament_size=5", "survival=plus", "elite=5", "sampling=universal",
              "crossover=false", "crossover_rate=0.5", "crossover_kind=one_point", "mutation_rate=3",
              "mutation_size=0.3", "de_scale=0.8", "de_crossover=0.2", "cma_step=0.1", "cma_children=20"}) {
            const bool isUsed =
                problems::model().info().parameters.at(setting.section(u'=', 0, 0)).isUsed(usual.parameters);
            QVERIFY2(isUsed == (hashAfter(problemPreset(settings + u' ' + setting), 30) != hashAfter(usual, 30)),
                     qPrintable(setting));
        }
        QVERIFY(!historyColumns(usual).contains("pressure"));
    }

    void thePreviewTellsWhoSurvives_data() { addAlgorithms(); }

    void thePreviewTellsWhoSurvives() {
        QFETCH(QString, settings);
        for (Run run(problemPreset(settings)); run.step() < 12;) {
            const auto before = frameOf(run);
            const evolution::SelectionPreview preview = before->selectionPreview({});
            run.advance();
            const problems::Solutions after = searchOf(run);
            QCOMPARE(preview.size(), before->population.ranked.size());
            double expected = 0;
            for (std::size_t place = 0; place < preview.size(); ++place) {
                QCOMPARE(preview[place].survives,
                         std::ranges::count(after.ranked, before->population.ranked[place]) == 1);
                expected += preview[place].expectedChildren;
            }
            VERIFY_NEAR(expected, static_cast<double>(after.evaluations - before->evaluations), 1e-9);
        }
    }

    void whatCannotRunIsRefusedWithTheReason() {
        for (const auto& [settings, reason] :
             {std::pair("algorithm=cma_es", "real numbers"),
              {"algorithm=differential_evolution", "real numbers"},
              {"algorithm=differential_evolution problem=sphere population=3", "at least 4"},
              {"algorithm=cma_es problem=sphere length=501", "up to 500"},
              {"algorithm=nsga2", "two or three objectives"}}) {
            VERIFY_CONTAINS(refusal([&] { problemPreset(settings); }), reason);
        }
        // The genetic algorithm could not run with these, but it is not asked to.
        const Preset alone =
            problemPreset("algorithm=cma_es problem=sphere selection=proportional survival=comma children=2");
        QCOMPARE(problems::model().info().firstEvaluations(alone.parameters, 5), 1);
    }
};

LIFEBENCH_SUITE(BaselinesTest)

} // namespace lifebench::testing

#include "baselines_test.moc"
