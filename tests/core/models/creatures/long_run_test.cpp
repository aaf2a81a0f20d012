#include "core/models/creatures/creature.h"
#include "core/models/creatures/creature_model.h"
#include "tests/core/models/creatures/lineage.h"
#include "tests/support/testing.h"

using namespace lifebench::creatures;

namespace lifebench::testing::long_run_test {

class LongRunTest : public QObject {
    Q_OBJECT

    /// Every choice, or both ends of the range.
    static std::vector<Value> extremesOf(const ParameterSpec& spec) {
        if (spec.type == ValueType::Boolean) {
            return {false, true};
        }
        if (spec.key == u"terrain") {
            return {Value(), tableOf({{spec.minimum, spec.maximum}, {0, spec.minimum}, {1e-5, spec.maximum}})};
        }
        // The other algorithms refuse bodies, or need the objectives that tradeoff_test gives them.
        if (spec.key == u"algorithm") {
            return {QString("genetic"), QString("genetic"), QString("genetic"), QString("hill_climber")};
        }
        if (spec.isList() || spec.type == ValueType::TextList) {
            return {Value()};
        }
        if (spec.key == u"terrains") {
            return {1.0, 2.0};
        }
        std::vector<Value> values;
        values.reserve(spec.choices.size());
        for (const Choice& choice : spec.choices) {
            values.emplace_back(choice.key);
        }
        return values.empty() ? std::vector<Value>{spec.minimum, spec.maximum} : values;
    }

    static void runsSoundly(const Changes& changes, Seed seed, Step generations) {
        Run run(Preset::of(creatures::model(), changes, seed));
        advance(run, generations);
        std::vector<double> metrics = run.metrics();
        // A body that broke has no gait to measure.
        for (std::size_t place = 0; const MetricSpec& metric : run.current().metrics()) {
            double& value = metrics[place++];
            if (QStringList{"height", "airtime", "work", "turns", "joints", "muscles"}.contains(metric.key) &&
                lineageOf(run).bestSoFar->score.broken) {
                QVERIFY(std::isnan(std::exchange(value, 0)));
            }
        }
        for (const std::vector<double>& numbers : {metrics, run.simulation().population().cells}) {
            QVERIFY2(std::all_of(numbers.begin(), numbers.end(), [](double number) { return std::isfinite(number); }),
                     qPrintable(QString("seed %1").arg(seed)));
        }
        QCOMPARE(Run(run.record()).simulation().hash(), run.simulation().hash());
    }

private Q_SLOTS:
    /// With no survivors, each generation has a new champion: the worst case.
    void onlyTheLivingAndBoundedChampionsAreKept() {
        Run run(presetWith(creatures::model(),
                           {"physics=original", "population=2", "selection=random_parents", "environment=moon"}));
        std::vector<std::weak_ptr<const Creature>> everyone;
        constexpr Step generations = 1600;
        for (Step generation = 0; generation < generations; ++generation) {
            const Lineage lineage = lineageOf(run);
            everyone.insert(everyone.end(), lineage.ranked.begin(), lineage.ranked.end());
            run.advance();
        }
        const auto held =
            std::count_if(everyone.begin(), everyone.end(), [](const auto& one) { return !one.expired(); });
        QCOMPARE_LE(static_cast<std::size_t>(held), mostChampions + 1);

        const Lineage lineage = lineageOf(Run(run.record()));
        QCOMPARE(lineage.champions.size(), mostChampions);
        QCOMPARE(lineage.championOf(generations).creature->id, lineage.ranked.front()->id);
        for (Step generation = 0; generation <= generations; ++generation) {
            const Creature& champion = *lineage.championOf(generation).creature;
            QVERIFY(champion.born <= generation && generation - champion.born <= 2);
            QVERIFY(champion.line.size() <= Creature::longestLine && champion.parents.size() <= 2);
        }
    }

    void everyCornerOfTheSettingsRunsSoundly() {
        for (Seed seed = 0, accepted = 0; accepted < 120; ++seed) {
            QCOMPARE_LT(seed, 2000U);
            Random random(seed, {});
            Changes changes;
            for (const ParameterSpec& spec : creatures::model().info().parameters) {
                const bool countsTrials = spec.key == u"population" || spec.key == u"children";
                const std::vector<Value> values =
                    countsTrials ? std::vector<Value>{spec.minimum, 3.0} : extremesOf(spec);
                changes.push_back({spec.key, values[random.below(static_cast<std::uint32_t>(values.size()))]});
            }
            // Some methods refuse each other.
            if (refusal([&] { std::ignore = Preset::of(creatures::model(), changes, seed); }) == u"(accepted)") {
                runsSoundly(changes, seed, 3);
                ++accepted;
            }
        }
    }

    void theLargestPopulationRunsSoundly() {
        runsSoundly({{"population", double{maxPopulation}},
                     {"selection", QString("tournament")},
                     {"tournament_size", 1000.0},
                     {"elite", 1000.0}},
                    1, 1);
    }
};

LIFEBENCH_SUITE(LongRunTest)

} // namespace lifebench::testing::long_run_test

#include "long_run_test.moc"
