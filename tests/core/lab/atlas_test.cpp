#include "core/evolution/algorithms/genetic.h"
#include "core/formats/lab/search/search_journal.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/lab/search/atlas.h"
#include "core/models/particles/particle.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class AtlasTest : public QObject {
    Q_OBJECT

    using Atlas = search::Atlas;

    /// Individuals that lie along the first axis.
    class Spots final : public evolution::Cohort {
    public:
        Spots(std::vector<double> scores, std::vector<double> across) : m_across(std::move(across)) {
            fitness = std::move(scores);
        }
        [[nodiscard]] std::int64_t id(std::size_t place) const override { return static_cast<std::int64_t>(place); }
        [[nodiscard]] evolution::Evaluation evaluation(std::size_t place, evolution::Needs /*needs*/) const override {
            return {{fitness[place]}, {}, {.reals = {m_across[place], 0}}};
        }
        [[nodiscard]] double distance(std::size_t a, std::size_t b) const override {
            return std::abs(m_across[a] - m_across[b]);
        }
        [[nodiscard]] std::vector<double> genes(std::size_t /*place*/) const override { return {}; }
        [[nodiscard]] evolution::Bounds bounds() const override { return {}; }

    private:
        std::vector<double> m_across;
    };

    static Atlas atlasOf(const QString& preset, const Changes& changes = {}, bool isControl = false) {
        search::AtlasPlan plan{
            {builtInPreset(preset), {}, isControl ? search::Method::Control : search::Method::Atlas}};
        plan.options = search::atlasOptionTable(*plan.world.model).defaults();
        for (const Change& change : changes) {
            plan.options.set(change.key, change.value);
        }
        return Atlas(plan);
    }

    static Atlas atlasFromJournal(const QByteArray& journal) {
        return dynamic_cast<const Atlas&>(*searchFromJournal(journal));
    }

    static Atlas takenTo(Atlas atlas, std::int64_t budget) {
        while (atlas.standing().evaluations < budget) {
            atlas.record(atlas.nextBatch(budget, {}).value_or(Atlas::Entry()));
        }
        return atlas;
    }

private Q_SLOTS:
    void eachCellKeepsItsFittestAndTheFirstOfEquals() {
        const Spots spots({5, 3, 5, -1, evolution::unfit}, {0.1, 0.2, 0.4, 7.0, 0.9});
        Random random(1, {});
        QCOMPARE(evolution::MapElites({{2, 1}}, 0).tell(spots, random), (std::vector<std::size_t>{0, 3}));
    }

    void parentsComeEvenlyFromTheAimOrTheNearestCells() {
        const Spots spots({100, 2, 1}, {0.05, 0.45, 0.55});
        for (const auto& [aim, shares] : {std::pair(std::optional<QRect>(), std::array{1 / 3.0, 1 / 3.0, 1 / 3.0}),
                                          {QRect(3, 0, 4, 1), {0, 0.5, 0.5}},
                                          {QRect(9, 0, 1, 1), {0, 0, 1}}}) {
            Random random(1, {});
            const auto children = evolution::MapElites({{10, 1}, 10'000, true, aim}, 0).ask(spots, random).origins;
            for (std::size_t place = 0; const double share : shares) {
                const auto count =
                    std::ranges::count(children, place++, [](const auto& child) { return child.places[0]; });
                VERIFY_NEAR(static_cast<double>(count) / 10'000, share, 4 * std::sqrt(share * (1 - share) / 10'000));
            }
        }
    }

    void creaturesBeatTheirControl() {
        const Atlas::Standing bred = takenTo(atlasOf("creatures"), 5000).standing();
        const Atlas::Standing drawn = takenTo(atlasOf("creatures", {}, true), 5000).standing();
        QCOMPARE_GT(bred.qdScore, 2 * drawn.qdScore);
        QCOMPARE_GT(bred.coverage, drawn.coverage);
    }

    void itStartsFromGivenBodiesAndHeedsCrossover() {
        const Atlas earlier = takenTo(atlasOf("creatures"), 600);
        const Atlas::ElitePtr best = std::ranges::max(earlier.finds(), {}, &search::Elite::score);
        const auto atlas = std::make_shared<Atlas>(atlasOf("creatures"));
        atlas->startFrom({best->genome});
        Job job;
        QVERIFY(search::goOn({atlas}, 20, job, [](std::size_t /*place*/, const Atlas::Entry& /*entry*/) {}));
        QCOMPARE(atlas->evaluations(), 20);
        QCOMPARE_GE(atlas->at(atlas->plan().cellOf(*best))->score, best->score);

        search::AtlasPlan alone = earlier.plan();
        alone.world.change({{"crossover", false}});
        QCOMPARE(alone.problem()->crossoverRate(), 0);
        QVERIFY(takenTo(Atlas(alone), 600).standing().qdScore != earlier.standing().qdScore);
    }

    void aBodyIsPlayedWithTheScoreThatItWasGiven() {
        const Atlas atlas = takenTo(atlasOf("creatures-efficient"), 200);
        const Atlas::ElitePtr best = std::ranges::max(atlas.finds(), {}, &search::Elite::score);
        const Run run = atlas.plan().specimenOf(*best).start();
        QCOMPARE(run.metrics()[static_cast<std::size_t>(historyColumns(run.current()).indexOf("best_fitness") - 1)],
                 best->score);
    }

    void theQdScoreOfACostHasAnOffsetThatNoResultMoves() {
        search::AtlasPlan plan = atlasOf("creatures").plan();
        QCOMPARE(Atlas(plan).qdOffset(), 0);
        plan.world.change({{"fitness", QString("-work")}});
        for (const double offset : {10'000.0, 500.0}) {
            const Atlas atlas = atlasFromJournal(searchJournal(takenTo(Atlas(plan), 60)));
            double sum = 0;
            for (const Atlas::ElitePtr& find : atlas.finds()) {
                sum += std::max(0.0, offset + find->score);
            }
            QCOMPARE(atlas.qdOffset(), offset);
            QCOMPARE_GT(sum, 0);
            QCOMPARE(atlas.standing().qdScore, sum);
            plan.options.set("qd_offset", 500.0);
        }
        VERIFY_CONTAINS(refusal([&] { atlasOf("creatures-tradeoff"); }), "needs one goal");
    }

    void oneFileHasAllElitesInTheOrderOfTheTable() {
        const Atlas atlas = takenTo(atlasOf("creatures"), 60);
        const std::vector<NamedFile> files = filesOf(atlas);
        const auto file = std::ranges::find(files, "elites.json", &NamedFile::name);
        QVERIFY(file != files.end());
        QJsonArray bodies;
        for (const Atlas::ElitePtr& find : atlas.finds()) {
            bodies << find->genome;
        }
        QCOMPARE_GT(bodies.size(), 5);
        QCOMPARE(openBytes(file->bytes, {}).genomes, bodies);
    }

    void extendingAndReloadingChangeNothing() {
        const Atlas start = atlasOf("creatures");
        const Atlas partial = atlasFromJournal(searchJournal(takenTo(takenTo(start, 30), 150)));
        QCOMPARE(partial.standing().evaluations, 150);
        QCOMPARE(searchJournal(takenTo(partial, 320)), searchJournal(takenTo(start, 320)));
    }

    void aJournalThatIsCutLosesOnlyItsLastBatch() {
        const QByteArray journal = searchJournal(takenTo(atlasOf("creatures"), 300));
        const Atlas left = atlasFromJournal(journal.chopped(9));
        QCOMPARE(left.standing().evaluations, 200);
        QCOMPARE(searchJournal(takenTo(left, 300)), journal);
        VERIFY_CONTAINS(refusal([&] { atlasFromJournal(journal.mid(3)); }), "damaged");
    }

    void aDamagedLineCostsNoLaterOne() {
        Atlas atlas = takenTo(atlasOf("creatures"), 230);
        atlas.record(atlas.entryFor(atlas.judge(atlas.finds().front()->genome, {})));
        const QByteArray journal = searchJournal(takenTo(atlas, 480));
        const QByteArrayList lines = journal.split('\n');
        const auto withDamaged = [&](qsizetype line) {
            QByteArrayList damaged = lines;
            damaged[line].replace("kind", "kinx");
            return atlasFromJournal(damaged.join('\n'));
        };
        for (const qsizetype bred : {1, 2, 3, 5, 6}) {
            QCOMPARE(searchJournal(withDamaged(bred)), journal);
        }
        const Atlas withoutTheAdded = withDamaged(4);
        QCOMPARE(withoutTheAdded.standing().evaluations, 480);
        QCOMPARE_GE(withoutTheAdded.standing().qdScore, atlasFromJournal(journal).standing().qdScore);
    }

    void anotherEnginesAtlasDoesNotGoOn() {
        search::AtlasPlan plan = atlasOf("creatures").plan();
        ++plan.engine;
        VERIFY_CONTAINS(refusal([&] { takenTo(atlasFromJournal(searchJournal(Atlas(plan))), 1); }), "engine revision");
    }

    void anAddedGenomeCompetes() {
        const Atlas::ElitePtr champion =
            std::ranges::max(takenTo(atlasOf("creatures"), 1000).finds(), {}, &search::Elite::score);
        Atlas atlas = takenTo(atlasOf("creatures"), 50);
        for (const std::size_t cellsTaken : {1U, 0U}) {
            const Atlas::Entry entry = atlas.entryFor(atlas.judge(champion->genome, {}));
            QCOMPARE(entry.finds.size(), cellsTaken);
            atlas.record(entry);
        }
        atlas = takenTo(atlasFromJournal(searchJournal(atlas)), 152);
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
};

LIFEBENCH_SUITE(AtlasTest)

} // namespace lifebench::testing

#include "atlas_test.moc"
