#include "core/formats/open.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/formats/run_request.h"
#include "core/lab/verdict/verdict.h"
#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/hand.h"
#include "core/models/ecosystem/muller.h"
#include "core/models/ecosystem/tank.h"
#include "tests/support/experiments.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <set>

namespace lifebench::testing::ecosystem_test {

using namespace ecosystem;

class EcosystemTest : public QObject {
    Q_OBJECT

    static Preset smallWorld(const QStringList& settings = {}, Seed seed = 1) {
        return presetWith(model(), QStringList{"width=480", "height=330", "founders=30", "regrowth=0.012"} + settings,
                          seed);
    }

    static const World& worldIn(const Run& run) { return worldOf(run.simulation()); }

    static Energy energyIn(const World& world) {
        Energy sum = world.meadow().total();
        for (const Organism& organism : world.organisms()) {
            sum += organism.energy;
        }
        return sum;
    }

    /// The place of each particle's organism.
    static std::vector<std::size_t> ownersIn(const World& world) {
        std::vector<std::size_t> owners;
        for (std::size_t place = 0; const Organism& organism : world.organisms()) {
            owners.insert(owners.end(), organism.size(), place++);
        }
        return owners;
    }

    struct PlainStep {
        std::vector<Place> positions;
        std::vector<double> energies; ///< After bites alone.
        int bites = 0;
    };

    /// A sum over all pairs, in double precision, with the default physics.
    static PlainStep plainStep(const World& world) {
        const std::vector<std::size_t> owners = ownersIn(world);
        const double width = world.habitat().physics.width;
        const double height = world.habitat().physics.height;
        PlainStep next;
        for (const Organism& organism : world.organisms()) {
            next.energies.push_back(static_cast<double>(organism.energy) / 1e6);
        }
        for (const auto& moved : world.particles()) {
            const auto& row = world.organisms()[owners[moved.id]].birth.genome.rules[moved.species];
            Place force;
            std::pair<double, std::optional<std::size_t>> nearest(18, std::nullopt);
            for (const auto& other : world.particles()) {
                const Place way{std::remainder(double{other.position[0]} - moved.position[0], width),
                                std::remainder(double{other.position[1]} - moved.position[1], height)};
                const double distance = way.length();
                const double u = distance / 40;
                const bool isOwn = owners[other.id] == owners[moved.id];
                if (distance >= 1 && u <= 1) {
                    const double f =
                        u < 0.3 ? u / 0.3 - 1 : row[isOwn ? other.species : 3] * (1 - std::abs(2 * u - 1.3) / 0.7);
                    force = force + way * (f / distance);
                }
                if (moved.species == 2 && !isOwn && other.species != 2 && distance < nearest.first) {
                    nearest = {distance, owners[other.id]};
                }
            }
            const Place velocity = (Place::of(moved.velocity) + force * 0.25) * 0.75;
            next.positions.push_back(Place::of(moved.position) + velocity * std::min(1.0, 4 / velocity.length()));
            if (nearest.second) {
                const double taken = std::min(0.25, next.energies[*nearest.second]);
                next.energies[*nearest.second] -= taken;
                next.energies[owners[moved.id]] += 0.7 * taken;
                ++next.bites;
            }
        }
        return next;
    }

    static Run throughAFile(const Run& run) { return Run(openBytes(runFile(run.record()), {}).run.value()); }

    static Genome swimmer() {
        return {{5, 5, 1}, {{{0.6F, 0.9F, 0.3F, 0}, {-0.2F, 0.6F, 0.3F, 0}, {0.5F, 0.5F, 0, 0}}}, 0.5F};
    }

private Q_SLOTS:
    void energyIsAccountedForExactly() {
        Run run(smallWorld({"ground=halves", "lifespan=150"}));
        Ledger sums;
        for (int step = 0; step < 600; ++step) {
            const Energy before = energyIn(worldIn(run));
            const Energy foodBefore = worldIn(run).meadow().total();
            run.advance();
            const Ledger& ledger = worldIn(run).ledger();
            QCOMPARE(energyIn(worldIn(run)),
                     before + ledger.regrown - ledger.paid - ledger.lostInBites - ledger.leftByTheDead);
            QCOMPARE(worldIn(run).meadow().total(), foodBefore + ledger.regrown - ledger.grazed);
            sums.bitten += ledger.bitten;
            sums.lostInBites += ledger.lostInBites;
            sums.leftByTheDead += ledger.leftByTheDead;
        }
        QVERIFY(sums.leftByTheDead > 0 && metricNamed(run, "generation") > 2);
        VERIFY_NEAR(static_cast<double>(sums.lostInBites) / static_cast<double>(sums.bitten), 0.3, 1e-5);
    }

    void aLoneOrganismGrazesAndPaysWhatItShould() {
        Run run(smallWorld({"founders=0", "food_capacity=100"}), {deeds::release({swimmer()}, 1)});
        run.advance();
        QCOMPARE(worldIn(run).organisms().front().energy, 5'500'000 + 10 * 50'000 - 50'000 - 11 * 5'000);
        while (worldIn(run).organisms().size() == 1 && run.step() < 100) {
            run.advance();
        }
        const std::vector<Organism>& both = worldIn(run).organisms();
        QCOMPARE(both.size(), 2U);
        QCOMPARE(both[1].energy, both[1].birth.genome.size() * Energy{500'000});
        VERIFY_NEAR(static_cast<double>(both[0].energy) / 1e6 + both[1].birth.genome.size(), 16.5 + 0.2, 0.2);
        VERIFY_NEAR(
            worldIn(run).habitat().torus().offset(Place::of(both[0].center), Place::of(both[1].center)).length(), 45,
            1e-3);
    }

    void aStepIsThePlainSumOverAllPairs_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("usual") << QStringList{"founders=50"};
        QTest::newRow("crowded, with both edges in reach") << QStringList{"width=160", "height=160", "founders=40"};
    }

    void aStepIsThePlainSumOverAllPairs() {
        QFETCH(QStringList, settings);
        Run run(smallWorld(settings + QStringList{"graze=0", "upkeep=0", "particle_upkeep=0"}));
        advance(run, 12);
        const World before = worldIn(run);
        const PlainStep expected = plainStep(before);
        run.advance();
        const World& after = worldIn(run);
        std::size_t compared = 0;
        auto particle = after.particles().begin();
        for (std::size_t first = 0, place = 0; const Organism& old : before.organisms()) {
            if (const Organism* now = findOrganism(after.organisms(), old.birth.id)) {
                const auto isChild = [&](const Organism& each) {
                    return each.birth.parent == old.birth.id && each.birth.step == run.step();
                };
                if (std::ranges::none_of(after.organisms(), isChild)) {
                    VERIFY_NEAR(static_cast<double>(now->energy) / 1e6, expected.energies[place], 1e-4);
                }
                for (std::uint64_t limbs = old.limbs, index = first; limbs != 0; limbs &= limbs - 1, ++index) {
                    if ((now->limbs >> std::countr_zero(limbs) & 1U) != 0) {
                        VERIFY_NEAR(after.habitat()
                                        .torus()
                                        .offset(expected.positions[index], Place::of(particle++->position))
                                        .length(),
                                    0, 1e-3);
                        ++compared;
                    }
                }
            }
            first += old.size();
            ++place;
        }
        QVERIFY(compared > 200 && expected.bites > 5);
    }

    void aRunWithEveryDeedResumesAndReplays() {
        Run run(smallWorld());
        const auto useTheHand = [](Run& each) {
            for (const Event& event :
                 {deeds::paint(Paint::RichGround, {10, 10}, 90, false), deeds::release({swimmer()}, 4),
                  deeds::paint(Paint::NoFood, {200, 100}, 50, false), deeds::sow(5)}) {
                const Event inverse = deeds::inverseOf(event, worldIn(each));
                each.apply(event);
                advance(each, 40);
                if (event.action == u"sow") {
                    each.apply(inverse);
                }
            }
            Preset changed = each.current();
            changed.change({{"regrowth", 0.02}, {"radius", 45.0}});
            each.setParameters(changed.parameters);
            advance(each, 20);
        };
        useTheHand(run);
        Run resumed = throughAFile(run);
        useTheHand(run);
        useTheHand(resumed);
        QCOMPARE(resumed.record().state, run.record().state);
        QVERIFY(resumed.history() == run.history());
        QCOMPARE(replay(throughAFile(run).record()).record().state, run.record().state);
    }

    void everyBrushIsTakenBackExactly() {
        Run run(smallWorld());
        advance(run, 50);
        const QString before = run.simulation().hash();
        for (const Paint paint : {Paint::Food, Paint::NoFood, Paint::RichGround, Paint::BarrenGround}) {
            const Event event = deeds::paint(paint, {470, 5}, 100, false);
            const Event inverse = deeds::inverseOf(event, worldIn(run));
            run.apply(event);
            QCOMPARE_NE(run.simulation().hash(), before);
            run.apply(inverse);
            QCOMPARE(run.simulation().hash(), before);
        }
        // Across the corner, it still covers a whole circle.
        VERIFY_NEAR(static_cast<double>(worldIn(run).meadow().cellsIn({470, 5}, 100).size()),
                    3.14 * 100 * 100 / (16 * 330 / 21.0), 6);
    }

    void nothingGrowsOnBarrenGround() {
        Run run(smallWorld({"founders=0"}), {deeds::paint(Paint::NoFood, {0, 0}, 1000, false),
                                             deeds::paint(Paint::BarrenGround, {100, 100}, 30, false),
                                             deeds::paint(Paint::RichGround, {300, 100}, 30, false)});
        advance(run, 10);
        const Meadow& meadow = worldIn(run).meadow();
        QCOMPARE(meadow.food[meadow.cellAt({100, 100})], 0);
        QCOMPARE(meadow.food[meadow.cellAt({200, 100})], 120'000);
        QCOMPARE(meadow.food[meadow.cellAt({300, 100})], 480'000);
    }

    void aDesignIsFollowedAndCanBeRecalled() {
        Run run(smallWorld());
        const Event release = deeds::release({swimmer()}, 5);
        run.apply(release);
        const Event recall = deeds::inverseOf(release, worldIn(run));
        run.apply(release);
        QCOMPARE(metricNamed(run, "design_share"), 10.0 / 40);
        run.apply(recall);
        QCOMPARE(metricNamed(run, "design_share"), 5.0 / 35);
        run.apply(deeds::inverseOf(recall, worldIn(run)));
        QCOMPARE(metricNamed(run, "design_share"), 10.0 / 40);
        Genome other = swimmer();
        other.counts[0] = 3;
        const Event recallOther = deeds::inverseOf(deeds::release({other}, 20), worldIn(run));
        run.apply(deeds::release({other}, 20));
        QCOMPARE(metricNamed(run, "design_share"), 20.0 / 60);
        QCOMPARE(metricNamed(throughAFile(run), "design_share"), 20.0 / 60);
        run.apply(recallOther); // The design before it is the latest again.
        QCOMPARE(metricNamed(run, "design_share"), 10.0 / 40);
    }

    void birthsStopAtTheLimitAndSaySo() {
        Run run(smallWorld({"founders=5", "max_particles=120"}));
        QCOMPARE(summaryOf(run)["births_stopped"], false);
        for (int step = 0; step < 300; ++step) {
            run.advance();
            QCOMPARE_LE(worldIn(run).particles().size(), 120U);
        }
        QCOMPARE(summaryOf(run)["births_stopped"], true);
        VERIFY_CONTAINS(summaryOf(run)["notice"].toString(), "limit of 120 particles");
        const QString before = run.simulation().hash();
        VERIFY_CONTAINS(refusal([&] { run.apply(deeds::release({swimmer()}, 5)); }), "max_particles is 120");
        VERIFY_CONTAINS(refusal([&] { run.apply(deeds::replace(genomesToJson(std::vector(20, swimmer())))); }),
                        "max_particles is 120");
        QCOMPARE(run.simulation().hash(), before);
        VERIFY_CONTAINS(refusal([] { smallWorld({"max_particles=2000001"}); }), "2000000");
    }

    void extinctionIsReportedAndCanBeUndone() {
        Run run(smallWorld({"graze=0", "sample_interval=1000"})); // No sample sees it happen.
        advance(run, 10);
        QVERIFY(std::isnan(metricNamed(run, "bite_share")));
        QCOMPARE(summaryOf(run)["extinct"], false);
        advance(run, 190);
        QCOMPARE(summaryOf(run)["extinct"], true);
        QVERIFY(std::isnan(metricNamed(run, "mean_size")));
        QCOMPARE(worldIn(run).pedigree().size(), 0U);
        Run resumed = throughAFile(run);
        resumed.apply(deeds::sow(12));
        QCOMPARE(metricNamed(resumed, "organisms"), 12);
    }

    void aSweepSaysThatExtinctWorldsAreLeftOut() {
        const auto cautioned = [](const QString& metric) {
            lab::Experiment experiment = experimentVarying(smallWorld(), {"graze=0,0.05"});
            experiment.budget = 200;
            const lab::Results results = resultsOf(experiment);
            return std::ranges::count(lab::verdictOf({experiment, results, {.metric = metric}}).cautions,
                                      "unmeasured_runs", &lab::Caution::code);
        };
        QCOMPARE(cautioned("mean_size"), 1);
        QCOMPARE(cautioned("organisms"), 0);
    }

    void onlyAncestorsOfTheLivingAreKept() {
        Run run(smallWorld({"regrowth=0.03", "lifespan=200", "mutation_rate=0.3"}));
        advance(run, 4500);
        const World& world = worldIn(run);
        std::set<OrganismId> ancestors;
        for (const Organism& organism : world.organisms()) {
            const std::vector<Birth> line = world.pedigree().lineOf(organism.birth.id);
            QCOMPARE(std::ssize(line), organism.birth.generation + 1);
            QCOMPARE(line.back().id, organism.founder);
            std::ranges::transform(line, std::inserter(ancestors, ancestors.end()), &Birth::id);
        }
        QCOMPARE(world.pedigree().size(), ancestors.size());
        QVERIFY(!ancestors.empty() && 5 * ancestors.size() < world.tally().nextId);
        QVERIFY(world.census().counts.size() <= Census::mostCounts && world.census().counts.back().step == 4500);
        QVERIFY(std::ranges::any_of(mullerBands(world.census(), 60),
                                    [](const MullerBand& band) { return band.family.parent != 0; }));
        QCOMPARE(throughAFile(run).record().state, run.record().state);
    }

    void aMullerPlotNestsEachFamilyInItsParent() {
        const Census census{.families = {{1}, {2}, {5, 1}, {6, 5}, {7, 6}, {8}},
                            .counts = {{0, 100, {{1, 20}, {2, 29}, {5, 19}, {6, 1}, {7, 30}, {8, 1}}}}};
        const std::vector<MullerBand> bands = mullerBands(census, 60);
        // Family 6 is too small to show, and counts as 5. Founder 8 is left out.
        const std::vector<std::array<double, 4>> expected{
            {1, 0, 0.7, 0.2}, {2, 0.7, 0.29, 0.29}, {5, 0.1, 0.5, 0.2}, {7, 0.2, 0.3, 0.3}};
        QCOMPARE(bands.size(), expected.size());
        for (std::size_t index = 0; const MullerBand& band : bands) {
            const auto [id, low, clade, own] = expected[index++];
            QCOMPARE(static_cast<double>(band.family.id), id);
            VERIFY_NEAR(band.low[0], low, 1e-12);
            VERIFY_NEAR(band.clade[0], clade, 1e-12);
            VERIFY_NEAR(band.own[0], own, 1e-12);
        }
    }

    void withoutMutationEveryoneIsTheirFounder() {
        Run run(smallWorld({"mutation_rate=0"}));
        const std::vector<Genome> founders = worldIn(run).genomes();
        advance(run, 400);
        QVERIFY(metricNamed(run, "generation") > 1);
        for (const Organism& organism : worldIn(run).organisms()) {
            QVERIFY(organism.birth.genome == founders[organism.founder - 1]);
        }
    }

    void organismsTravelAsGenomeFiles() {
        Run run(smallWorld());
        advance(run, 200);
        Job job;
        QStringList notices;
        const Run founded = runOf(openBytes(stateFile(run, "organisms.json"), {}), {}, job, notices);
        QVERIFY(worldIn(founded).genomes() == worldIn(run).genomes());
    }

    void aFaultyGenomeIsNamed_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* key, const QJsonValue& value, const char* message) {
            QTest::newRow(message) << key << value << message;
        };
        const QJsonArray row{0, 0, 0, 0};
        add("counts", QJsonArray{1, 1, 1}, "genomes[0]: an organism needs at least 4 particles");
        add("counts", QJsonArray{17, 1, 1}, "counts[0] is 17");
        add("counts", QJsonArray{4, "4", 1}, "counts[1] must be a number");
        add("rules", QJsonArray{row, row, QJsonArray{0, 0, 0}}, "rules[2] must be a list of 4");
        add("rules", QJsonArray{row, row, QJsonArray{0, 0, 0, 1.5}}, "rules[2][3] is 1.5");
        add("heu", 0.5, "\"hue\"");
    }

    void aFaultyGenomeIsNamed() {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, message);
        QJsonObject entry = genomesToJson({swimmer()}).first().toObject();
        entry[key] = value;
        VERIFY_CONTAINS(refusal([&] { openBytes(genomesFile(smallWorld(), {entry}), {}); }), message);
    }

    void theTankKeepsOneOrganism() {
        Tank tank(smallWorld().parameters, swimmer());
        for (int step = 0; step < 1000; ++step) {
            tank.advance();
        }
        QCOMPARE(tank.world().tally().nextId, 2U);
        Genome scattering = swimmer();
        scattering.rules.fill({-1, -1, -1, -1});
        tank.setGenome(scattering);
        for (int step = 0; step < 300; ++step) {
            tank.advance();
            QCOMPARE(tank.world().organisms().size(), 1U);
        }
        QVERIFY(tank.world().tally().nextId > 2 || tank.world().particles().size() < scattering.size());
    }
};

LIFEBENCH_SUITE(EcosystemTest)

} // namespace lifebench::testing::ecosystem_test

#include "ecosystem_test.moc"
