#include "core/lab/duel/duel.h"
#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/hand.h"
#include "core/support/parallel.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

namespace lifebench::testing::duel_test {

using namespace lab;

class DuelTest : public QObject {
    Q_OBJECT

    static Preset arena(const QStringList& settings = {}) {
        return presetWith(ecosystem::model(), QStringList{"width=640", "height=480", "founders=40"} + settings);
    }

    /// All its particles hold together.
    static Duelist bodyOf(std::uint32_t grazers, std::uint32_t mouths, const QStringList& settings = {}) {
        ecosystem::Genome genome{.counts = {grazers, 0, mouths}};
        genome.rules.fill({0.5F, 0.5F, 0.5F, 0});
        return Duelist::of(arena(settings), std::vector{genome});
    }

    static DuelResult held(const Duelist& first, const Duelist& second, const DuelOptions& options) {
        Job job;
        return duel(first, second, options, job).value();
    }

private Q_SLOTS:
    void grazersBeatBodiesThatCannotEat() {
        const Duelist grazers = bodyOf(6, 0, {"bite=0"});
        const Duelist mouths = bodyOf(0, 6, {"bite=0"});
        const DuelResult won = held(grazers, mouths, {.repeats = 10, .steps = 60});
        QCOMPARE(won.shares.each, std::vector(10, 1.0));
        QCOMPARE(won.verdict("A", "B"), "A wins.");
        QVERIFY(!won.control);
        QCOMPARE(held(mouths, grazers, {.repeats = 10, .steps = 60}).verdict("A", "B"), "B wins.");
        VERIFY_CONTAINS(held(grazers, mouths, {.repeats = 3, .steps = 60}).verdict("A", "B"), "do not show");
        const DuelResult starved = held(mouths, mouths, {.repeats = 2, .steps = 100});
        QVERIFY(std::isnan(starved.shares.mean));
        VERIFY_CONTAINS(starved.verdict("A", "B"), "died out");
    }

    void aPopulationDoesNotBeatItself() {
        const DuelResult result = held(bodyOf(5, 2), bodyOf(5, 2), {.repeats = 20, .steps = 150});
        VERIFY_NEAR(result.shares.mean, 0.5, 0.05);
        VERIFY_CONTAINS(result.verdict("A", "B"), "do not show");
    }

    void theIntervalCoversTheTrueShare() {
        constexpr int trials = 2000;
        Random random(1, {});
        for (const std::size_t repeats : {3U, 6U, 10U, 20U}) {
            for (const double truth : {0.5, 0.9}) {
                int covered = 0;
                for (int trial = 0; trial < trials; ++trial) {
                    std::vector<double> shares(repeats); // All or nothing is the widest spread that shares can have.
                    std::ranges::generate(shares, [&] { return random.chance(truth) ? 1 : 0; });
                    const Shares found = Shares::of(shares);
                    covered += found.low <= truth && truth <= found.high ? 1 : 0;
                }
                QCOMPARE_GE(covered, 0.94 * trials);
            }
        }
        // With 0 and 1 added, the mean is 0.5 and the deviation the root of 0.52 / 5. For 5 degrees, t is 2.5706.
        VERIFY_NEAR(Shares::of({0.4, 0.5, 0.5, 0.6, std::nan("")}).high, 0.5 + 2.5706 * std::sqrt(0.52 / 5 / 6), 1e-3);
    }

    void theControlIsTheSameRunWithoutMutation() {
        const auto runWith = [](double rate, double laterRate) {
            Run run(arena({QString("mutation_rate=%1").arg(rate)}));
            advance(run, 100);
            Preset later = run.current();
            later.change({{"mutation_rate", laterRate}, {"regrowth", 0.01}});
            run.setParameters(later.parameters);
            advance(run, 200);
            return run.record();
        };
        const DuelOptions options{.repeats = 3, .steps = 100};
        const RunRecord mutating = runWith(0.2, 0.4);
        const RunRecord plain = runWith(0, 0);
        const DuelResult result = held(Duelist::of(mutating), Duelist::of(mutating, 150), options);
        withThreads(3, [&] {
            const DuelResult byHand = held(Duelist::of(plain), Duelist::of(plain, 150), options);
            QCOMPARE(result.control.value().each, byHand.shares.each);
            QVERIFY(result.shares.each != byHand.shares.each);
            QVERIFY(!byHand.control);
        });
    }

    void onlyAWinOverAncestorsIsCalledAdaptation() {
        const auto all = [](double share) { return Shares::of(std::vector(20, share)); };
        const auto verdict = [&](double share, Descent descent, std::optional<double> control) {
            return DuelResult{.shares = all(share),
                              .descent = descent,
                              .control = control ? std::optional(all(*control)) : std::nullopt}
                .verdict("A", "B");
        };
        VERIFY_CONTAINS(verdict(0.9, Descent::FirstFromSecond, 0.5), "A wins, so the population has adapted.");
        VERIFY_CONTAINS(verdict(0.1, Descent::SecondFromFirst, 0.5), "B wins, so the population has adapted.");
        VERIFY_CONTAINS(verdict(0.9, Descent::FirstFromSecond, 0.85), "A wins, but not clearly by more");
        VERIFY_CONTAINS(verdict(0.1, Descent::SecondFromFirst, 0.15), "B wins, but not clearly by more");
        VERIFY_CONTAINS(verdict(0.9, Descent::FirstFromSecond, {}), "may only have sorted the founders");
        VERIFY_CONTAINS(verdict(0.1, Descent::FirstFromSecond, 0.5), "B wins, so the later population is the weaker");
        VERIFY_CONTAINS(verdict(0.52, Descent::FirstFromSecond, 0.1), "do not show that the population has adapted");
        VERIFY_CONTAINS(verdict(0.9, Descent::Disturbed, 0.5), "says nothing of adaptation");
        QCOMPARE(verdict(0.9, Descent::None, 0.5), "A wins.");
    }

    void aControlThatGainsAsMuchIsSeldomBeaten() {
        constexpr int trials = 2000;
        Random random(2, {});
        const auto drawn = [&] {
            std::vector<double> shares(20);
            std::ranges::generate(shares, [&] { return random.chance(0.8) ? 1 : 0; });
            return Shares::of(shares);
        };
        int claims = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const DuelResult result{.shares = drawn(), .descent = Descent::FirstFromSecond, .control = drawn()};
            claims += result.verdict("A", "B").contains("clearly more than") ? 1 : 0;
        }
        QCOMPARE_LE(claims, 0.03 * trials);
    }

    void descentIsReadFromTheLogs() {
        const auto descentOf = [](const Duelist& first, const Duelist& second) {
            return held(first, second, {.repeats = 1, .steps = 1, .withControl = false}).descent;
        };
        Run run(arena());
        advance(run, 10);
        const Duelist early = Duelist::of(run.record());
        advance(run, 10);
        run.apply(ecosystem::deeds::sow(5));
        advance(run, 10);
        const auto at = [&](Step step) { return Duelist::of(run.record(), step); };
        QCOMPARE(descentOf(at(15), early), Descent::FirstFromSecond);
        QCOMPARE(descentOf(at(20), at(30)), Descent::SecondFromFirst);
        QCOMPARE(descentOf(at(20), early), Descent::Disturbed);
        QCOMPARE(descentOf(at(10), early), Descent::None);
        QCOMPARE(descentOf(at(30), Duelist::of(arena(), 25)), Descent::None); // That one was never sown.
        QCOMPARE(descentOf(at(15), Duelist::of(arena({"founders=41"}), 10)), Descent::None);
        QCOMPARE(descentOf(at(15), bodyOf(5, 1)), Descent::None);
    }

    void aHomeAdvantageIsNamed() {
        const DuelOptions brief{.repeats = 1, .steps = 1};
        VERIFY_CONTAINS(held(bodyOf(5, 1), bodyOf(5, 1, {"regrowth=0.02"}), brief).verdict("A", "B"),
                        "held in that of A");
        QVERIFY(!held(bodyOf(5, 1), bodyOf(5, 1, {"mutation_rate=0", "founders=9"}), brief).homesDiffer);
    }

    void whatCannotDuelIsRefused() {
        VERIFY_CONTAINS(refusal([] { held(bodyOf(5, 0), Duelist::of(arena({"graze=0"}), 300), {}); }),
                        "the second world has no organisms at step 300");
        VERIFY_CONTAINS(refusal([] { held(bodyOf(5, 0), Duelist::of(particlePreset(), 0), {}); }),
                        "two populations of ecosystems");
        Job cancelled;
        cancelled.cancel();
        QVERIFY(!duel(bodyOf(5, 0), Duelist::of(arena(), maxStep), {}, cancelled));
    }
};

LIFEBENCH_SUITE(DuelTest)

} // namespace lifebench::testing::duel_test

#include "duel_test.moc"
