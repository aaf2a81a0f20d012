#include "core/evolution/selections/case_filter.h"
#include "core/evolution/selections/selections.h"
#include "core/support/quantile.h"
#include "tests/core/evolution/searches.h"

#include <numeric>
#include <set>

namespace lifebench::testing {

class SelectionTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;
    using Places = std::vector<std::size_t>;

    static evolution::GeneticAlgorithm strategyWith(const QString& settings) {
        return evolution::GeneticAlgorithm(problemPreset(settings).parameters);
    }

    /// Both what the strategy expects and what it draws must be these shares.
    static void checkShares(const QString& settings, const evolution::Pool& pool, const Numbers& shares,
                            double slack = 1e-12) {
        constexpr double children = 20'000;
        const evolution::GeneticAlgorithm strategy = strategyWith(settings + " survival=plus children=20000");
        Random random(1, {});
        Numbers drawn(pool.size());
        for (const evolution::Origin& child : strategy.originsIn(pool, random)) {
            for (const std::size_t parent : child.parents()) {
                drawn[parent] += 0.5 / children;
            }
        }
        const Numbers expected = strategy.expectedIn(pool);
        for (std::size_t place = 0; place < pool.size(); ++place) {
            VERIFY_NEAR(expected[place] / children, shares[place], slack);
            VERIFY_NEAR(drawn[place], shares[place],
                        4 * std::sqrt(shares[place] * (1 - shares[place]) / (2 * children)) + 1e-9);
        }
    }

    static Places sortedSurvivors(const QString& settings, const evolution::SurvivalPool& contest, Seed seed = 1) {
        Random random(seed, {});
        Places kept = strategyWith(settings).survivorsIn(contest, random);
        std::sort(kept.begin(), kept.end());
        return kept;
    }

private Q_SLOTS:
    void brokenRanksLastAndTiesKeepTheirOrder() {
        QCOMPARE(evolution::ranking(std::vector{evolution::unfit, -5.0, 2.0, 2.0}), (Places{2, 3, 1, 0}));
    }

    void parentsAreDrawnAsEachMethodSays_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<Numbers>("fitness");
        QTest::addColumn<Numbers>("weights");
        const auto add = [](const char* settings, const Numbers& fitness, const Numbers& weights) {
            QTest::addRow("%s on %g to %g", settings, fitness.front(), fitness.back())
                << QString("selection=") + settings << fitness << weights;
        };
        constexpr double unfit = evolution::unfit;
        const Numbers usual{5, 2, 0, -1};
        add("top_half", usual, {1, 1, 0, 0});
        add("tournament", usual, {7, 5, 3, 1});
        add("tournament tournament_size=3", usual, {37, 19, 7, 1});
        add("tournament sampling=universal", usual, {7, 5, 3, 1});
        add("roulette", usual, {6, 3, 1, 0});
        add("roulette sampling=universal", usual, {6, 3, 1, 0});
        add("roulette", {3, 3, unfit}, {1, 1, 0});
        add("roulette", {unfit, unfit}, {1, 1});
        add("roulette", {1.5e308, 0, -1.5e308}, {2, 1, 0});
        add("rank", usual, {4, 3, 2, 1});
        add("rank rank_pressure=2", usual, {3, 2, 1, 0});
        add("rank rank_pressure=1.5", {4, 2, 2}, {6, 3, 3});
        add("random_parents", usual, {1, 1, 1, 1});
        add("truncation", usual, {1, 1, 0, 0});
        add("truncation", {9, 2, 2, 1}, {2, 1, 1, 0});
        add("truncation truncation=0.01", usual, {1, 0, 0, 0});
        add("proportional", usual, {5, 2, 0, 0});
        add("proportional", {1.01, 1, 1}, {1.01, 1, 1});
        add("proportional", {0, -2, unfit}, {1, 1, 0});
        add("sigma", {3, 3, 1, 1}, {3, 3, 1, 1});
        add("sigma", {1, 1, 1, 1, 1, 1, 1, 1, 1, -9}, {1, 1, 1, 1, 1, 1, 1, 1, 1, 0});
        add("sigma", {0.1, 0.1, 0.1}, {1, 1, 1});
        add("boltzmann temperature=2", {3e-200, 1e-200, unfit}, {1, std::exp(-1), 0});
        add("boltzmann temperature=0.001", {3, 1}, {1, 0});
        add("exponential_rank rank_base=0.5", usual, {8, 4, 2, 1});
        add("exponential_rank rank_base=0.5", {7, 7, 1, 0}, {6, 6, 2, 1});
    }

    void parentsAreDrawnAsEachMethodSays() {
        QFETCH(QString, settings);
        QFETCH(Numbers, fitness);
        QFETCH(Numbers, weights);
        for (const double total = std::accumulate(weights.begin(), weights.end(), 0.0); double& weight : weights) {
            weight /= total;
        }
        checkShares(settings, {fitness}, weights);
    }

    void lexicaseKeepsSpecialistsAndThoseNearThem() {
        // Both cases have a median absolute deviation of 1. The first keeps the second and third, of which the second
        // case prefers the third. The second case keeps the fourth alone. The fittest is never chosen.
        const evolution::Pool pool{{5, 4, 3, 2, 1}, {{8, 5}, {10, 2}, {9.5, 4}, {7, 9}, {8.5, 3}}};
        checkShares("selection=lexicase", pool, {0, 0, 0.5, 0.5, 0}, 4 * std::sqrt(0.25 / 4000));
    }

    void theFilterOfCasesLeavesThoseThatAPlainOneLeaves_data() {
        QTest::addColumn<int>("levels");
        QTest::addColumn<int>("kinds");
        QTest::addColumn<bool>("tolerates");
        QTest::newRow("bits") << 2 << 900 << false;
        QTest::newRow("clones") << 2 << 3 << false;
        QTest::newRow("few levels") << 5 << 900 << true;
        QTest::newRow("many levels") << 100'000 << 900 << true;
    }
    void theFilterOfCasesLeavesThoseThatAPlainOneLeaves() {
        QFETCH(const int, levels);
        QFETCH(const int, kinds);
        QFETCH(const bool, tolerates);
        constexpr std::uint32_t caseCount = 12;
        evolution::Pool pool{Numbers(900), std::vector<Numbers>(900)};
        std::vector<Numbers> byCase(caseCount);
        for (std::size_t place = 0; place < pool.size(); ++place) {
            for (Random own(place % static_cast<std::size_t>(kinds), {}); Numbers & scores : byCase) {
                scores.push_back(own.below(static_cast<std::uint32_t>(levels)));
                pool.cases[place].push_back(scores.back());
            }
        }
        evolution::CaseFilter filter(pool, tolerates ? evolution::Tolerance::Median : evolution::Tolerance::None);
        Random random(1, {});
        Random same(1, {});
        for (int parent = 0; parent < 60; ++parent) {
            std::vector<std::uint32_t> left(pool.size());
            std::iota(left.begin(), left.end(), 0);
            for (std::uint32_t used = 0; used < caseCount && left.size() > 1; ++used) {
                std::swap(byCase[used], byCase[used + same.below(caseCount - used)]);
                const auto scoreOf = [&](std::uint32_t place) { return byCase[used][place]; };
                Numbers deviations = byCase[used];
                for (const double middle = median(deviations); double& each : deviations) {
                    each = std::abs(each - middle);
                }
                const double least =
                    scoreOf(std::ranges::max(left, {}, scoreOf)) - (tolerates ? median(deviations) : 0);
                std::erase_if(left, [&](std::uint32_t place) { return scoreOf(place) < least; });
            }
            filter.filter(random);
            QCOMPARE(filter.finalists(), left);
            QCOMPARE(filter.drawFinalist(random), left[same.below(static_cast<std::uint32_t>(left.size()))]);
        }
    }

    /// A word of bits that all share changes no distance, and has every pair compared.
    void noveltysTreeFindsWhatComparingAllPairsFinds() {
        const auto novelty = evolution::noveltyMethod().create(problemPreset("selection=novelty").parameters);
        for (const std::uint32_t levels : {1U, 3U, 1'000'000U}) {
            evolution::Pool pool{Numbers(500), {}, std::vector<evolution::Descriptor>(560)};
            std::fill(pool.fitness.end() - 20, pool.fitness.end(), evolution::unfit);
            for (Random random(levels, {}); evolution::Descriptor & each : pool.descriptors) {
                std::generate_n(std::back_inserter(each.reals), 4, [&] { return 0.1 * random.below(levels); });
            }
            const Numbers byTree = novelty->weights(pool);
            QCOMPARE(std::set(byTree.begin(), byTree.end()).size() > 2, levels > 1);
            for (evolution::Descriptor& each : pool.descriptors) {
                each.bits = {0};
            }
            QVERIFY(novelty->weights(pool) == byTree);
        }
    }

    void noveltyFavoursTheLonelyAndRemembersTheArchive() {
        const auto at = [](double x) { return evolution::Descriptor{.reals = {x}}; };
        evolution::Pool pool{{3, 2, 1}, {}, {at(0), at(1), at(10)}};
        checkShares("selection=novelty", pool, {3 / 9.0, 1 / 9.0, 5 / 9.0});
        pool.descriptors.resize(3 + 15, at(10));
        checkShares("selection=novelty", pool, {5 / 9.0, 3 / 9.0, 1 / 9.0});
    }

    void universalSamplingIsWithinOneOfTheExpected() {
        const evolution::GeneticAlgorithm strategy =
            strategyWith("selection=roulette sampling=universal survival=none crossover=false");
        const evolution::Pool pool{{9, 7, 4, 3, 3, 1, 0}};
        for (Seed seed = 0; seed < 50; ++seed) {
            Random random(seed, {});
            for (const evolution::Prospect& each :
                 evolution::previewOf(pool.fitness, strategy.expectedIn(pool), strategy.originsIn(pool, random), {})) {
                QVERIFY(std::abs(each.children - each.expectedChildren) < 1);
            }
        }
    }

    void crossoverRateIsTheShareWithTwoParents() {
        Random random(1, {});
        const auto children =
            strategyWith("crossover_rate=0.3 survival=plus children=10000").originsIn({{2, 1}}, random);
        VERIFY_NEAR(static_cast<double>(std::ranges::count(children, 2U, &evolution::Origin::parentCount)), 3000,
                    4 * std::sqrt(10'000 * 0.3 * 0.7));
    }

    void eachStrategyHasItsCountOfChildren() {
        for (const auto& [settings, children] : {std::pair("selection=top_half", 5U),
                                                 {"selection=tournament", 9},
                                                 {"selection=sigma", 9},
                                                 {"selection=rank elite=99", 1},
                                                 {"selection=random_parents", 11},
                                                 {"selection=random_search", 10},
                                                 {"selection=top_half survival=elite", 9},
                                                 {"survival=none", 11},
                                                 {"survival=plus", 11},
                                                 {"survival=comma", 22},
                                                 {"survival=steady_state", 1},
                                                 {"survival=steady_state children=4", 4},
                                                 {"survival=crowding", 10},
                                                 {"survival=age_fitness", 12}}) {
            Random random(1, {});
            QCOMPARE(strategyWith(settings).originsIn({Numbers(11, 1)}, random).size(), children);
        }
    }

    void inTopHalfEachSurvivorMatesWithAnother() {
        const evolution::GeneticAlgorithm strategy = strategyWith("selection=top_half");
        Random random(1, {});
        for (int trial = 0; trial < 100; ++trial) {
            for (std::size_t turn = 0;
                 const evolution::Origin& child : strategy.originsIn({{6, 5, 4, 3, 2, 1}}, random)) {
                QVERIFY(child.places[0] == turn && child.places[1] != turn && child.places[1] < 3);
                ++turn;
            }
        }
        // Of five, the third is only ever a mate.
        QCOMPARE(strategy.expectedIn({{5, 4, 3, 2, 1}}), (Numbers{0.75, 0.75, 0.5, 0, 0}));
    }

    void eachSchemeKeepsWhomItSays() {
        const std::vector<evolution::Origin> four(4);
        const evolution::SurvivalPool contest{{9, 5, 1, /* children */ 5, 0, 7, 2}, four};
        for (Seed seed = 0; seed < 20; ++seed) {
            QCOMPARE(sortedSurvivors("survival=plus", contest, seed), (Places{0, 3, 5}));
        }
        QCOMPARE(sortedSurvivors("survival=comma", contest), (Places{3, 5, 6}));
        const evolution::SurvivalPool cutShort{{9, 5, 1, /* child */ 0}, std::span(four).first(1)};
        for (const char* scheme : {"none", "elite", "comma", "steady_state"}) {
            QCOMPARE(sortedSurvivors(QString("survival=") + scheme, cutShort), (Places{0, 1, 3}));
        }
        std::set<Places> outcomes;
        for (Seed seed = 0; seed < 20; ++seed) {
            outcomes.insert(sortedSurvivors("survival=steady_state", {{9, 1, 1, 0}, cutShort.children}, seed));
        }
        QVERIFY(outcomes == (std::set<Places>{{0, 1, 3}, {0, 2, 3}}));
    }

    void crowdingSetsEachChildAgainstItsNearerParent() {
        const std::vector<evolution::Origin> siblings{{{0, 1}, 2}, {{1, 0}, 2}};
        const Numbers position{0, 10, 9, 2};
        evolution::SurvivalPool contest{{8, 3, /* children */ 3, 7}, siblings, {}, [&](std::size_t a, std::size_t b) {
                                            return std::abs(position[a] - position[b]);
                                        }};
        QCOMPARE(sortedSurvivors("survival=crowding", contest), (Places{0, 2}));
        contest.fitness = {8, 3, 2, 9};
        QCOMPARE(sortedSurvivors("survival=crowding", contest), (Places{1, 3}));
    }

    void theYoungOutliveFitterElders() {
        const std::vector<evolution::Origin> children(4);
        const evolution::SurvivalPool contest{{9, 8, 5, /* children */ 8.5, 4, 6, 1}, children, {0, 0, 3, 0, 3, 3, 7}};
        QCOMPARE(sortedSurvivors("survival=age_fitness", contest), (Places{0, 5, 6}));
    }

    void diagnosticsFollowTheirDefinitions() {
        // The living have a mean of 3 and a deviation of 2. The first child gains 3 on its parents, the second loses 4
        // since it counts as the worst, and the newcomer gains 1.
        const std::vector<evolution::Origin> children{{{0, 2}, 2}, {{1, 0}, 1}, {}};
        evolution::Diagnostics diagnostics;
        diagnostics.record(Numbers{5, 5, 1, 1, /* children */ 6, evolution::unfit, 4}, children, Places{0, 1, 4, 6}, 3);
        VERIFY_NEAR(diagnostics.variationEffect, 0.5 * (3 - 4 + 1) / 3 / 2, 1e-12);
        diagnostics.record(Numbers{5, 5, 1, 1, /* children */ 6, 2, 4}, children, Places{0, 1, 4, 6}, 3);
        const double intensity = (5 - 3) / 2.0 - 1 / 12.0;
        const Numbers expected{1 / 12.0, intensity, 100 * intensity / 3, 100 * (1 + intensity) / 6, 0.25, 2 / 3.0};
        const Numbers metrics = MetricTable(evolution::metricsOfDiagnostics()).valuesOf(diagnostics);
        for (std::size_t index = 0; index < expected.size(); ++index) {
            VERIFY_NEAR(metrics.at(index), expected[index], 1e-12);
        }
        diagnostics.record(Numbers{0.1, 0.1, 0.1, 0.1, 6, 2, 4}, children, Places{0, 1, 4, 6}, 3);
        QVERIFY(diagnostics.variationEffect == 0 && diagnostics.selectionIntensity == 0 && diagnostics.pressure == 0);
    }
};

LIFEBENCH_SUITE(SelectionTest)

} // namespace lifebench::testing

#include "selection_test.moc"
