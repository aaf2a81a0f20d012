#include "core/evolution/engine/strategy.h"
#include "core/formats/lab/atlas_journal.h"
#include "core/formats/own/built_ins.h"
#include "core/lab/screening/options.h"
#include "core/lab/screening/ranking.h"
#include "core/models/particles/particle.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class AtlasTest : public QObject {
    Q_OBJECT

    using Atlas = screening::Atlas;

    static Atlas atlasOf(const QString& preset, const Changes& changes = {}, bool isControl = false) {
        screening::AtlasPlan plan{builtInPreset(preset), {}, isControl};
        plan.options = screening::atlasOptionTable(*plan.world.model).defaults();
        for (const Change& change : changes) {
            plan.options.set(change.key, change.value);
        }
        return Atlas(plan);
    }

    static Atlas takenTo(Atlas atlas, std::int64_t budget) {
        while (atlas.standing().evaluations < budget) {
            atlas.record(atlas.nextBatch(budget, {}).value_or(Atlas::Entry()));
        }
        return atlas;
    }

    static double lastOf(const Preset& preset, Step steps, const char* metric) {
        Run run(preset);
        advance(run, steps);
        const DataTable& history = run.history().recent();
        return history.row(history.rowCount() - 1)[static_cast<std::size_t>(history.columns.indexOf(metric))];
    }

private Q_SLOTS:
    void eachCellKeepsItsFittestAndTheFirstOfEquals() {
        const evolution::Grid grid{{2, 1}};
        const std::vector<evolution::Origin> children(4);
        evolution::Contest contest{{5, 3, 5, -1, evolution::unfit}, children};
        for (const double across : {0.1, 0.2, 0.4, 7.0, 0.9}) {
            contest.descriptors.push_back({.reals = {across, 0.5}});
        }
        Random random(1, {});
        QVERIFY(grid.survival()->keep(contest, random) == (std::vector<std::size_t>{0, 3}));
    }

    void parentsComeEvenlyFromTheAimOrTheNearestCells() {
        evolution::Pool pool{{100, 2, 1}};
        for (const double across : {0.05, 0.45, 0.55}) {
            pool.descriptors.push_back({.reals = {across, 0}});
        }
        const auto expected = [&](std::optional<QRect> aim) {
            return evolution::Strategy({{10, 1}, 6, true, aim}, 0).expected(pool);
        };
        QVERIFY(expected({}) == (std::vector<double>{2, 2, 2}));
        QVERIFY(expected(QRect(3, 0, 4, 1)) == (std::vector<double>{0, 3, 3}));
        QVERIFY(expected(QRect(9, 0, 1, 1)) == (std::vector<double>{0, 0, 6}));
    }

    void creaturesBeatTheirControl() {
        const Atlas::Standing bred = takenTo(atlasOf("creatures-strict"), 2000).standing();
        const Atlas::Standing drawn = takenTo(atlasOf("creatures-strict", {}, true), 2000).standing();
        QCOMPARE_GT(bred.qdScore, 2 * drawn.qdScore);
        QCOMPARE_GT(bred.coverage, drawn.coverage);
    }

    void aBodyIsPlayedWithTheScoreThatItWasGiven() {
        const Atlas atlas = takenTo(atlasOf("creatures-efficient"), 200);
        const Atlas::FindPtr best = std::ranges::max(atlas.finds(), {}, &screening::Find::score);
        const Run run = atlas.plan().specimenOf(*best).start();
        QCOMPARE(run.metrics()[static_cast<std::size_t>(historyColumns(run.current()).indexOf("best_fitness") - 1)],
                 best->score);
    }

    void extendingAndReloadingChangeNothing() {
        const Atlas start = atlasOf("creatures");
        const Atlas partial = atlasFromJournal(atlasJournal(takenTo(takenTo(start, 30), 150)));
        QCOMPARE(partial.standing().evaluations, 150);
        QCOMPARE(atlasJournal(takenTo(partial, 320)), atlasJournal(takenTo(start, 320)));
    }

    void aJournalThatIsCutLosesOnlyItsLastBatch() {
        const QByteArray journal = atlasJournal(takenTo(atlasOf("creatures"), 300));
        const Atlas left = atlasFromJournal(journal.chopped(9));
        QCOMPARE(left.standing().evaluations, 200);
        QCOMPARE(atlasJournal(takenTo(left, 300)), journal);
        VERIFY_CONTAINS(refusal([&] { atlasFromJournal(journal.mid(3)); }), "damaged");
    }

    void anAddedGenomeCompetes() {
        const Atlas::FindPtr champion =
            std::ranges::max(takenTo(atlasOf("creatures"), 1000).finds(), {}, &screening::Find::score);
        Atlas atlas = takenTo(atlasOf("creatures"), 50);
        for (const std::size_t cellsTaken : {1U, 0U}) {
            const Atlas::Entry entry = atlas.entryFor(atlas.judge(champion->genome, {}));
            QCOMPARE(entry.finds.size(), cellsTaken);
            atlas.record(entry);
        }
        atlas = takenTo(atlasFromJournal(atlasJournal(atlas)), 152);
        QCOMPARE_GE(atlas.at(atlas.plan().cellOf(*champion))->score, champion->score);
        QVERIFY(atlas.isSteered());
        VERIFY_CONTAINS(refusal([] {
                            std::ignore = atlasOf("cells").judge(QJsonArray{QJsonArray{1}, QJsonArray{1}}, {});
                        }),
                        "rules");
    }

    void theSizeOfBodiesIsThatOfEachParticlesOwn() {
        DataTable population{particles::model().info().populationColumns, {}};
        const auto add = [&](int count, double x, double y) {
            for (int each = 0; each < count; ++each) {
                population.cells.insert(population.cells.end(), {0, 0, x, y, 0, 0});
            }
        };
        add(5, 1, 300); // These two patches touch across the edge.
        add(5, 799, 300);
        add(4, 400, 100);
        add(1, 200, 500);
        QCOMPARE(particles::bodySize(population, particlePreset({"boundary=wrap"}).parameters), (100 + 16 + 1) / 15.0);
        QCOMPARE(particles::bodySize(population, particlePreset().parameters), (25 + 25 + 16 + 1) / 15.0);
    }

    void aWorldThatRacesOnlyWhenLargerDoesNotLast() {
        Parameters options = screening::optionTable().defaults();
        options.set("confirm_steps", 1200.0);
        options.set("max_particles", 200.0);
        const Preset racer = builtInPreset("lesson-racing");
        QVERIFY(screening::lasts(screening::copyOf(racer, 200), 1, options, {}) == true);
        QVERIFY(screening::lasts(racer, 1, options, {}) == false);
    }

    void confirmedFinalistsStillMove() {
        screening::Screening search{particlePreset(), screening::optionTable().defaults()};
        search.options.set("confirm_steps", screening::usualConfirmSteps);
        std::vector<screening::Candidate> candidates;
        batchOf(search).run({}, [&](const screening::Candidate& each) { candidates.push_back(each); });
        QVERIFY(confirmFinalists(search, candidates, {}));
        const screening::Ranking ranking = rank(candidates, search.options);
        QCOMPARE(ranking.kept, 20U);
        QVERIFY(ranking.placings.back().candidate.lasts == false);
        int moving = 0;
        for (const screening::Placing& kept : std::span(ranking.placings).first(20)) {
            moving += lastOf(search.presetOf(kept.candidate.number), 2000, "displacement") > 0.05 ? 1 : 0;
        }
        QCOMPARE_GE(moving, 18);
    }
};

LIFEBENCH_SUITE(AtlasTest)

} // namespace lifebench::testing

#include "atlas_test.moc"
