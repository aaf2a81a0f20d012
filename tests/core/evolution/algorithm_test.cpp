#include "core/evolution/selection.h"
#include "core/models/problems/problem_simulation.h"
#include "tests/core/evolution/searches.h"

namespace lifebench::testing {

/// Methods that are unlike a genetic algorithm must fit the loop as it is.
class AlgorithmTest : public QObject {
    Q_OBJECT

    /// Shaped like CMA-ES: a state of its own, children without parents, and a population of another size.
    class Annealing final : public evolution::Algorithm {
    public:
        [[nodiscard]] evolution::Proposals ask(const evolution::Cohort& /*cohort*/, Random& random) const override {
            evolution::Proposals children{std::vector<evolution::Origin>(12), std::vector(12, m_mean)};
            for (std::vector<double>& genes : children.genes) {
                for (double& gene : genes) {
                    gene += m_spread * random.normal();
                }
            }
            return children;
        }
        std::vector<std::size_t> tell(const evolution::Cohort& cohort, Random& /*random*/) override {
            std::vector<std::size_t> children = evolution::ranking(std::span(cohort.fitness).subspan(cohort.living()));
            for (std::size_t& place : children) {
                place += cohort.living();
            }
            m_mean = cohort.genes(children.front());
            m_spread *= 0.9;
            return children;
        }
        void admit(const evolution::Cohort& cohort, std::int64_t /*firstId*/) override {
            m_mean = cohort.genes(0);
            m_spread = (cohort.bounds().high[0] - cohort.bounds().low[0]) / 10;
        }
        [[nodiscard]] SectionKind section() const override { return {"annealing"}; }
        [[nodiscard]] QByteArray save(const evolution::Cohort& /*cohort*/) const override {
            QByteArray bytes;
            packList(bytes, m_mean);
            pack(bytes, m_spread);
            return bytes;
        }
        void restore(QByteArrayView bytes, const evolution::Cohort& /*cohort*/) override {
            Unpacker rest(bytes);
            m_mean = rest.takeList<double>();
            m_spread = rest.take<double>();
        }

    private:
        std::vector<double> m_mean;
        double m_spread = 0;
    };

    /// Shaped like NSGA-II: it keeps whoever nobody else beats on both objectives.
    class Front final : public evolution::Algorithm {
    public:
        [[nodiscard]] evolution::Proposals ask(const evolution::Cohort& /*cohort*/, Random& /*random*/) const override {
            return {std::vector<evolution::Origin>(20)};
        }
        std::vector<std::size_t> tell(const evolution::Cohort& cohort, Random& /*random*/) override {
            std::map<std::vector<double>, std::size_t, std::greater<>> byObjectives;
            for (std::size_t place = 0; place < cohort.fitness.size(); ++place) {
                byObjectives.emplace(cohort.evaluation(place, needs()).objectives, place);
            }
            std::vector<std::size_t> kept;
            for (double second = evolution::unfit; const auto& [objectives, place] : byObjectives) {
                if (objectives[1] > second) {
                    second = objectives[1];
                    kept.push_back(place);
                }
            }
            return kept;
        }
    };

    /// Schaffer's problem on whole numbers, whose front is 0, 1 and 2.
    struct Whole : evolution::Member {
        double genome = 0;
        [[nodiscard]] double fitness() const { return -genome * genome; }
    };

    class TwoHills final : public evolution::Problem<Whole> {
    public:
        [[nodiscard]] Whole founder(Random& random) const override { return {{}, random.below(21) - 10.0}; }
        [[nodiscard]] Whole child(const Whole& first, const Whole* /*second*/, Random& /*random*/) const override {
            return first;
        }
        bool score(std::span<Whole> /*all*/, evolution::Needs /*needs*/,
                   const Interrupt& /*interrupt*/) const override {
            return true;
        }
        [[nodiscard]] evolution::Evaluation evaluationOf(const Whole& each, evolution::Needs /*needs*/) const override {
            return {{each.fitness(), -(each.genome - 2) * (each.genome - 2)}};
        }
        [[nodiscard]] double distance(const Whole& a, const Whole& b) const override {
            return std::abs(a.genome - b.genome);
        }
    };

    /// Shaped like one written in another language, whose callback may fail.
    class Foreign final : public evolution::Algorithm {
    public:
        [[nodiscard]] evolution::Proposals ask(const evolution::Cohort& /*cohort*/, Random& /*random*/) const override {
            return {std::vector<evolution::Origin>(50, {{0, 0}, 1})};
        }
        std::vector<std::size_t> tell(const evolution::Cohort& cohort, Random& /*random*/) override {
            if (cohort.generation == 1) {
                throw Error("the callback failed");
            }
            return {cohort.living() - 1};
        }
    };

    template <typename Kind> static problems::ProblemSimulation searchBy(const QByteArray* saved = nullptr) {
        return {problemPreset("problem=sphere length=3 population=5").parameters, 1, saved,
                evolution::make<evolution::Algorithm, Kind>};
    }

private Q_SLOTS:
    void oneWithAStateOfItsOwnSolvesSavesAndEndsOnItsBudget() {
        problems::ProblemSimulation whole = searchBy<Annealing>();
        whole.act(Event::budget(1000));
        whole.advance(0, {});
        const QByteArray saved = whole.save();
        problems::ProblemSimulation resumed = searchBy<Annealing>(&saved);
        resumed.setParameters(problemPreset("problem=sphere length=3 population=5 mutation_rate=2").parameters, {});
        for (problems::ProblemSimulation* each : {&whole, &resumed}) {
            while (each->evaluations() < 1000) {
                each->advance(0, {});
            }
        }
        QCOMPARE(whole.evaluations(), 1000);
        QCOMPARE(resumed.hash(), whole.hash());
        QCOMPARE_GT(whole.bestIndividual(false).score, -1e-6);
    }

    void oneWithTwoObjectivesFindsTheFront() {
        const TwoHills problem;
        Front algorithm;
        const evolution::Engine<Whole> engine(problem, algorithm, 1);
        evolution::Population<Whole> population;
        for (int generation = 0; generation < 10; ++generation) {
            QVERIFY(engine.advance(population, {}));
        }
        std::vector<double> front;
        front.reserve(population.ranked.size());
        for (const auto& each : population.ranked) {
            front.push_back(each->genome);
        }
        QCOMPARE(front, (std::vector<double>{0, 1, 2}));
    }

    void aChildThatIsDroppedCanStillBeTheBestAndAFailureChangesNothing() {
        problems::ProblemSimulation search = searchBy<Foreign>();
        search.advance(0, {});
        QCOMPARE(search.bestIndividual(false).score,
                 search.latestImprovements().at(search.latestImprovements().size() - 1).score);
        const QByteArray before = search.save();
        QVERIFY_THROWS_EXCEPTION(Error, search.advance(1, {}));
        QCOMPARE(search.save(), before);
    }

    void aNewPopulationForgetsTheOldBest() {
        Run run(problemPreset("length=8 population=4"));
        advance(run, 200);
        QCOMPARE(metricNamed(run, "best_fitness"), 8);
        DataTable zeros = run.simulation().population();
        std::ranges::fill(zeros.cells, 0);
        run.apply(problems::model().replacement(zeros, run.current().parameters).event);
        QCOMPARE(metricNamed(run, "best_fitness"), 0);
        QVERIFY(std::isinf(metricNamed(run, "solved_at")));
    }
};

LIFEBENCH_SUITE(AlgorithmTest)

} // namespace lifebench::testing

#include "algorithm_test.moc"
