#include "core/formats/lab/search/search_journal.h"
#include "core/formats/own/built_ins.h"
#include "core/lab/search/confirmation.h"
#include "core/lab/search/finalists.h"
#include "core/lab/search/options.h"
#include "core/lab/search/ranked_list.h"
#include "core/lab/search/shortlist.h"
#include "core/support/parallel.h"
#include "tests/support/testing.h"

namespace lifebench::testing::confirmation_test {

using namespace lifebench::search;

/// The long runs that the best tables of a screening get.
class ConfirmationTest : public QObject {
    Q_OBJECT

    static Parameters optionsWith(const Changes& changes) {
        Parameters options = optionTable().defaults();
        for (const Change& change : changes) {
            options.set(change.key, change.value);
        }
        return options;
    }

    static std::vector<Candidate> scored(const Screening& screening) {
        std::vector<Candidate> candidates(screening.size());
        batchOf(screening).run({}, [&](const Candidate& each) { candidates[each.number] = each; });
        return candidates;
    }

    /// Whether it lasts, and after how many steps that was known.
    static std::pair<bool, int> verdictOn(const Preset& world, const Changes& changes) {
        int steps = 0;
        const auto count = [&] { return ++steps < 0; };
        const bool lasts = confirmationOf(world, 1, optionsWith(changes), {}, count).value_or(Confirmation()).lasts;
        return {lasts, steps};
    }

    static Screening smallScreening() {
        return {{particlePreset({"count=100", "width=360", "height=270"}),
                 optionsWith({{"candidates", 40.0}, {"steps", 100.0}, {"keep", 4.0}, {"confirm_steps", 800.0}})}};
    }

private Q_SLOTS:
    void aWorldThatRacesOnlyWhenLargerDoesNotLast() {
        const Preset racer = builtInPreset("lesson-racing");
        const Changes thorough{{"confirm_steps", 1200.0}, {"max_particles", 200.0}, {"thorough", true}};
        QCOMPARE(verdictOn(copyOf(racer, 200), thorough), std::pair(true, 1200));
        QVERIFY(!verdictOn(racer, thorough).first);
        QVERIFY(!verdictOn(racer, {{"confirm_steps", 1200.0}, {"max_particles", 200.0}}).first);
    }

    void aFrozenWorldIsDroppedAtTheFirstLook() {
        const Preset still = particlePreset({"count=400", "force_scale=0"});
        QCOMPARE(verdictOn(still, {{"confirm_steps", 100'000.0}, {"max_particles", 100.0}}), std::pair(false, 300));
    }

    void aTableLastsOnlyOnceBothCopiesHaveRunToTheEnd() {
        const auto gas = [](const QString& speed) {
            return particlePreset({"count=200", "force_scale=0", "friction=1", "boundary=wrap", speed});
        };
        QCOMPARE(verdictOn(gas("initial_speed=1"), {{"max_particles", 50.0}}), std::pair(true, 2000 + 2000));
        QCOMPARE(verdictOn(gas("initial_speed=2"), {{"max_particles", 50.0}}), std::pair(true, 2000 + 2000));
        // The small copy is held to a lower speed, unless the confirmation is thorough.
        QCOMPARE(verdictOn(gas("initial_speed=3.5"), {{"max_particles", 50.0}}), std::pair(false, 300));
        QCOMPARE(verdictOn(gas("initial_speed=3.5"), {{"max_particles", 50.0}, {"thorough", true}}),
                 std::pair(true, 2000 + 2000));
    }

    void theListIsAsIfEveryTableHadBeenConfirmed() {
        const Screening screening = smallScreening();
        std::vector<Candidate> some = scored(screening);
        std::vector<Candidate> all = some;
        for (Candidate& each : all) {
            const Confirmation found =
                confirmationOf(screening.fullSize(each.number), each.traits.speed(), screening.options, {})
                    .value_or(Confirmation());
            each.lasts = found.lasts;
            each.lateSpeed = found.lasts ? std::optional(found.lateSpeed) : std::nullopt;
        }
        QVERIFY(confirmFinalists(screening, some, {}));
        const Shortlist ofSome = rank(some, screening.options);
        const Shortlist ofAll = rank(all, screening.options);
        QCOMPARE(ofSome.kept, 4U);
        for (std::size_t place = 0; place < ofSome.kept; ++place) {
            QVERIFY(ofSome.placings[place].candidate == ofAll.placings[place].candidate);
        }
        for (const Placing& placing : ofSome.placings) { // None was confirmed that could not have placed.
            QVERIFY(!placing.candidate.lasts || placing.merit >= ofSome.placings[3].score);
        }
        QVERIFY(std::ranges::any_of(some, [](const Candidate& each) { return !each.lasts; }));
    }

    void interruptionsAndThreadsChangeNothing() {
        const Screening screening = smallScreening();
        std::vector<Candidate> expected = scored(screening);
        RankedList list(screening);
        for (const Candidate& candidate : expected) {
            list.record({.kind = Search::Entry::Kind::Tried, .candidate = candidate});
        }
        withThreads(1, [&] { confirmFinalists(screening, expected, {}); });
        int attempts = 0;
        for (bool isWhole = false; !isWhole; ++attempts) {
            std::vector<Candidate> stored =
                dynamic_cast<RankedList&>(*searchFromJournal(searchJournal(list))).candidates();
            Interrupt interrupt;
            withThreads(1 + attempts % 4, [&] {
                isWhole = confirmFinalists(screening, stored, interrupt, [&](const Candidate& finalist) {
                    list.record({.kind = Search::Entry::Kind::Tried, .candidate = finalist});
                    interrupt.request();
                });
            });
        }
        QCOMPARE_GT(attempts, 1);
        QVERIFY(list.candidates() == expected);
    }

    void fadingCountsOnlyWhereSpeedDoes() {
        Candidate faded{.traits = {.speeds = {1}}, .metrics = {}, .hash = {}, .lasts = true, .lateSpeed = 0.1};
        const auto shareLeft = [&](const Changes& changes) {
            const Placing placing = rank({faded}, optionsWith(changes)).placings.front();
            return placing.score / placing.merit;
        };
        QCOMPARE(shareLeft({}), 0.4);
        QCOMPARE(shareLeft({{"fading", 0.5}}), 0.7);
        QCOMPARE(shareLeft({{"min_speed", 0.1}}), 1.0);
        QCOMPARE(shareLeft({{"speed_weight", 0.0}}), 1.0);
        faded.traits.speeds = {0.05}; // It has sped up.
        QCOMPARE(shareLeft({}), 1.0);
    }

    void theFindsOfTheDefaultWorldStillMove() {
        const Screening screening{{particlePreset(), optionsWith({})}};
        std::vector<Candidate> candidates = scored(screening);
        QVERIFY(confirmFinalists(screening, candidates, {}));
        const Shortlist ranking = rank(candidates, screening.options);
        QCOMPARE(ranking.kept, 20U);
        QVERIFY(ranking.placings.back().candidate.lasts == false);
        for (std::size_t place = 0;
             const Placing& placing : ranking.placings) { // Those that faded away ran no further.
            QCOMPARE(placing.candidate.lasts == true, place++ < ranking.kept);
        }
        int moving = 0;
        for (const Placing& kept : std::span(ranking.placings).first(20)) {
            Run run(screening.presetOf(kept.candidate.number), {}, recordNothing);
            advance(run, 2000);
            moving += run.metrics()[1] >= 0.2 ? 1 : 0;
        }
        QCOMPARE(screening.world.metrics()[1].key, "mean_speed");
        QCOMPARE_GE(moving, 18);
    }

    void theBandHoldsTheFastestPresets() {
        for (const char* name : {"tides", "ink"}) {
            const Candidate fast = CandidateRun(copyOf(builtInPreset(name), 800)).runTo(300, {}).value_or(Candidate());
            QCOMPARE_GT(fast.traits.speed(), 2.5);
            QCOMPARE(partsOf(fast.traits, optionsWith({})).speed, 1.0);
        }
    }
};

LIFEBENCH_SUITE(ConfirmationTest)

} // namespace lifebench::testing::confirmation_test

#include "confirmation_test.moc"
