#include "core/evolution/selection.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class SelectionTest : public QObject {
    Q_OBJECT

    using Method = evolution::Method;
    using Kind = evolution::Origin::Kind;

    /// The share of first parents that each individual is, over many generations.
    static std::vector<double> parentShares(const std::vector<double>& fitness, evolution::Selection selection) {
        constexpr int generations = 10'000;
        selection.elite = 0;
        Random random(1, {});
        std::vector<double> shares(fitness.size());
        for (int generation = 0; generation < generations; ++generation) {
            for (const evolution::Origin& origin : evolution::nextGeneration(fitness, selection, random)) {
                shares[origin.first] += 1.0 / generations / static_cast<double>(fitness.size());
            }
        }
        return shares;
    }

    static void checkShares(const std::vector<double>& fitness, const evolution::Selection& selection,
                            const std::vector<double>& expected) {
        const std::vector<double> shares = parentShares(fitness, selection);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            VERIFY_NEAR(shares[index], expected[index], expected[index] == 0 ? 0 : 0.01);
        }
    }

private Q_SLOTS:
    void brokenRanksLastAndTiesKeepTheirOrder() {
        QCOMPARE(evolution::ranking(std::vector{evolution::unfit, -5.0, 2.0, 2.0}),
                 (std::vector<std::size_t>{2, 3, 1, 0}));
    }

    void parentsAreDrawnAsEachMethodSays() {
        const std::vector<double> fitness{-1, 5, 0, 2};
        checkShares(fitness, {Method::Roulette}, {0, 0.6, 0.1, 0.3});
        checkShares(fitness, {Method::Rank}, {0.1, 0.4, 0.2, 0.3});
        checkShares(fitness, {Method::Tournament}, {1 / 16.0, 7 / 16.0, 3 / 16.0, 5 / 16.0});
        checkShares(fitness, {Method::Tournament, 3}, {1 / 64.0, 37 / 64.0, 7 / 64.0, 19 / 64.0});
        checkShares(fitness, {Method::RandomParents}, {0.25, 0.25, 0.25, 0.25});
        checkShares({3, 3, evolution::unfit}, {Method::Roulette}, {0.5, 0.5, 0});
        checkShares({evolution::unfit, evolution::unfit}, {Method::Roulette}, {0.5, 0.5});
    }

    void eachMethodKeepsItsSurvivors() {
        std::vector<double> fitness(10);
        std::iota(fitness.begin(), fitness.end(), 0);
        Random random(1, {});
        for (const auto& [method, survivors] : {std::pair(Method::TopHalf, 5U),
                                                {Method::Tournament, 2},
                                                {Method::Rank, 2},
                                                {Method::RandomParents, 0},
                                                {Method::RandomSearch, 1}}) {
            const std::vector<evolution::Origin> next = evolution::nextGeneration(fitness, {method}, random);
            QCOMPARE(next.size(), 10U);
            for (std::size_t place = 0; place < next.size(); ++place) {
                QCOMPARE(next[place].kind == Kind::Survivor && next[place].first == 9 - place, place < survivors);
                QCOMPARE(next[place].kind == Kind::Newcomer, method == Method::RandomSearch && place > 0);
            }
        }
        QVERIFY(evolution::nextGeneration(fitness, {Method::Rank, 2, 99}, random).back().kind == Kind::Child);
    }

    void inTopHalfEachSurvivorMatesWithAnother() {
        Random random(1, {});
        for (int trial = 0; trial < 100; ++trial) {
            const std::vector<evolution::Origin> next =
                evolution::nextGeneration(std::vector<double>{6, 5, 4, 3, 2, 1}, {}, random);
            for (std::size_t parent = 0; parent < 3; ++parent) {
                QVERIFY(next[3 + parent].first == parent && next[3 + parent].second != parent &&
                        next[3 + parent].second < 3);
            }
        }
    }
};

LIFEBENCH_SUITE(SelectionTest)

} // namespace lifebench::testing

#include "selection_test.moc"
