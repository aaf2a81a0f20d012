#include "tests/core/evolution/searches.h"

namespace lifebench::testing {

class KnownAnswersTest : public QObject {
    Q_OBJECT

    /// The mean must lie within four standard errors of the theory. Those must be small, or it would prove nothing.
    static void checkMean(const std::vector<double>& values, double theory, double largestError) {
        const evolution::Moments moments = evolution::Moments::of(values);
        const double error = moments.deviation / std::sqrt(static_cast<double>(values.size()) - 1);
        qInfo("%.4f +- %.4f, against %.4f", moments.mean, error, theory);
        QVERIFY(error < largestError);
        VERIFY_NEAR(moments.mean, theory, 4 * error);
    }

private Q_SLOTS:
    /// Blickle and Thiele 1996, and Motoki 2002.
    void oneGenerationOnNoise_data() {
        QTest::addColumn<double>("intensity");
        QTest::addColumn<double>("loss");
        constexpr double unknown = -1;
        QTest::newRow("random_parents") << 0.0 << 0.3679;
        QTest::newRow("tournament") << 0.5642 << 0.4323;
        QTest::newRow("rank") << 0.5642 << 0.4323;
        QTest::newRow("rank sampling=universal") << 0.5642 << 0.25;
        QTest::newRow("tournament tournament_size=3") << 0.8463 << unknown;
        QTest::newRow("tournament tournament_size=4") << 1.0294 << unknown;
        QTest::newRow("tournament tournament_size=8") << 1.4236 << unknown;
        QTest::newRow("truncation") << 0.7979 << 0.5677;
        QTest::newRow("truncation truncation=0.2") << 1.3998 << 0.8013;
        QTest::newRow("boltzmann") << 1.0 << unknown;
        QTest::newRow("boltzmann temperature=2") << 0.5 << unknown;
    }

    void oneGenerationOnNoise() {
        QFETCH(double, intensity);
        QFETCH(double, loss);
        std::vector<double> intensities;
        std::vector<double> losses;
        for (Seed seed = 1; seed <= 16; ++seed) {
            Run run(problemPreset(QString("problem=noise population=10000 survival=none crossover=false selection=") +
                                      QTest::currentDataTag(),
                                  seed));
            run.advance();
            intensities.push_back(metricNamed(run, "selection_intensity"));
            losses.push_back(metricNamed(run, "selection_loss"));
        }
        checkMean(intensities, intensity, 0.008);
        if (loss >= 0) {
            checkMean(losses, loss, 0.0015);
        }
    }

    /// Hwang and others 2018, and Böttcher, Doerr and Neumann 2010.
    void onePlusOne_data() {
        QTest::addColumn<int>("runs");
        QTest::addColumn<double>("evaluations");
        QTest::newRow("onemax") << 250 << 1070.0;
        QTest::newRow("leading_ones") << 60 << 8574.0;
    }

    void onePlusOne() {
        QFETCH(int, runs);
        QFETCH(double, evaluations);
        const Preset preset =
            problemPreset(QString("population=1 selection=random_parents survival=plus crossover=false problem=") +
                          QTest::currentDataTag());
        std::vector<double> times;
        for (Seed seed = 1; std::ssize(times) < runs; ++seed) {
            const std::unique_ptr<Simulation> search = preset.model->start(preset.parameters, seed);
            constexpr std::size_t solvedAt = 4;
            for (Step step = 0; step % 64 != 0 || std::isinf(search->measure()[solvedAt]); ++step) {
                QVERIFY(step < 100'000);
                search->advance(step, {});
            }
            times.push_back(search->measure()[solvedAt]);
        }
        checkMean(times, evaluations, 0.03 * evaluations);
    }

    /// An independent version solves 300 of 300 with an expected running time of 521, and 92 with the tolerance.
    void lexicaseSolvesTraps() {
        const auto times = [](const QString& more) {
            std::vector<double> solved;
            for (Seed seed = 1; seed <= 60; ++seed) {
                Run run(problemPreset(
                    "problem=trap length=30 k=3 population=80 crossover_kind=two_point selection=lexicase " + more,
                    seed));
                while (std::isinf(metricNamed(run, "solved_at")) && metricNamed(run, "evaluations") < 4000) {
                    run.advance();
                }
                solved.push_back(metricNamed(run, "solved_at"));
            }
            std::erase_if(solved, [](double time) { return time > 4000; });
            return solved;
        };
        const std::vector<double> plain = times({});
        QCOMPARE(plain.size(), 60U);
        checkMean(plain, 521, 25);
        QCOMPARE_LT(times("tolerance=median").size(), 30U);
    }

    void noveltyIsNoBetterThanChanceUnlessAnEliteIsAskedFor() {
        const auto bests = [](const QString& method) {
            std::vector<double> scores;
            for (Seed seed = 1; seed <= 12; ++seed) {
                Run run(problemPreset("population=30 selection=" + method, seed));
                advance(run, 100);
                scores.push_back(metricNamed(run, "best_fitness"));
            }
            return evolution::Moments::of(scores).mean;
        };
        // The standard error of each mean is about 0.5.
        const double byChance = bests("random_search");
        QCOMPARE_LT(bests("novelty"), byChance + 1);
        QCOMPARE_GT(bests("novelty elite=2"), byChance + 2);
    }

    /// Under a tournament of 2, a share p of the best becomes 1 - (1 - p)^2 (Goldberg and Deb 1991).
    void takeoverFollowsItsCurve() {
        constexpr double population = 5000;
        Run run(problemPreset("problem=noise population=5000 survival=elite elite=1 crossover=false mutation_rate=0"));
        QCOMPARE(metricNamed(run, "best_share"), 1 / population);
        while (metricNamed(run, "best_share") < 1) {
            const double next = 1 - std::pow(1 - metricNamed(run, "best_share"), 2);
            run.advance();
            VERIFY_NEAR(metricNamed(run, "best_share"), next,
                        4 * std::sqrt(next * (1 - next) / population) + 2 / population);
            QCOMPARE(metricNamed(run, "variation_effect"), 0.0);
            QVERIFY(run.step() < 25);
        }
    }
};

LIFEBENCH_SUITE(KnownAnswersTest)

} // namespace lifebench::testing

#include "known_answers_test.moc"
