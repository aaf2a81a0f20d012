#include "core/formats/own/built_ins.h"
#include "core/lab/search/find_names.h"
#include "core/lab/search/options.h"
#include "core/lab/search/shortlist.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/parallel.h"
#include "core/support/quantile.h"
#include "tests/support/testing.h"

#include <set>

namespace lifebench::testing {

using particles::Traits;
using search::Candidate;
using search::Method;
using search::Placing;
using search::Screening;
using search::Shortlist;

class ScreeningTest : public QObject {
    Q_OBJECT

    static Parameters optionsWith(const QStringList& settings) {
        Parameters options = search::optionTable().defaults();
        for (const QString& setting : settings) {
            const Change change = changeFromText(search::optionTable(), setting);
            options.set(change.key, change.value);
        }
        return options;
    }

    static std::vector<Candidate> candidatesOf(const Screening& search, int threads = 0) {
        std::vector<Candidate> found(search.size());
        withThreads(threads, [&] {
            batchOf(search).run({}, [&](const Candidate& candidate) { found[candidate.number] = candidate; });
        });
        return found;
    }

    /// The traits of a world's own table, to within a hundredth.
    static Traits traitsOfWorld(const QStringList& settings) {
        return candidatesOf(
                   {particlePreset(settings), optionsWith({"candidates=1", "mutation=0.01"}), Method::Variations})
            .front()
            .traits;
    }

    static std::vector<double> valuesOf(const Shortlist& ranking, std::size_t count, double Traits::*trait) {
        std::vector<double> values;
        for (const Placing& placing : std::span(ranking.placings).first(count)) {
            values.push_back(placing.candidate.traits.*trait);
        }
        return values;
    }

    /// How far a kept table is from the most similar other one, on average, in interquartile ranges of four traits.
    static double spacing(const Shortlist& ranking) {
        std::vector<std::vector<double>> squares(ranking.kept, std::vector<double>(ranking.kept));
        for (const auto trait : {&Traits::crowding, &Traits::mixing, &Traits::body, &Traits::moving}) {
            const std::vector<double> all = valuesOf(ranking, ranking.placings.size(), trait);
            const double unit = quantile(all, 0.75) - quantile(all, 0.25);
            for (std::size_t a = 0; a < ranking.kept; ++a) {
                for (std::size_t b = 0; b < ranking.kept; ++b) {
                    squares[a][b] += a == b ? 1e9 : std::pow((all[a] - all[b]) / unit, 2);
                }
            }
        }
        double sum = 0;
        for (const std::vector<double>& row : squares) {
            sum += std::sqrt(*std::min_element(row.begin(), row.end()));
        }
        return sum / static_cast<double>(ranking.kept);
    }

private Q_SLOTS:
    void threadsAndOrderChangeNothing() {
        const Screening search{particlePreset({"count=80", "noise=0.1"}), optionsWith({"candidates=12", "steps=40"})};
        std::vector<Candidate> candidates = candidatesOf(search, 1);
        QVERIFY(candidates == candidatesOf(search, 5));
        const Shortlist forwards = rank(candidates, search.options);
        std::reverse(candidates.begin(), candidates.end());
        const Shortlist backwards = rank(candidates, search.options);
        QCOMPARE(forwards.kept, 12U);
        for (std::size_t place = 0; place < forwards.kept; ++place) {
            QVERIFY(forwards.placings[place].candidate == backwards.placings[place].candidate);
            QVERIFY(forwards.placings[place].score == backwards.placings[place].score);
        }
    }

    void aPresetReplaysTheScoredRun() {
        for (const int steps : {1, 7, 40, 43}) {
            const Screening search{particlePreset({"count=400", "noise=0.1", "species_counts=[200,50,50,50,50]"}),
                                   optionsWith({"candidates=2", "max_particles=100", QString("steps=%1").arg(steps)})};
            for (const Candidate& candidate : candidatesOf(search)) {
                Run run(search.presetOf(candidate.number));
                advance(run, steps);
                QCOMPARE(run.simulation().hash(), candidate.hash);
                QCOMPARE(run.metrics(), candidate.metrics);
                QCOMPARE(run.current().parameters.integer("count"), 100);
                QCOMPARE(run.current().parameters.real("width"), 400);
                QCOMPARE(run.current().parameters.real("height"), 300);
            }
            QCOMPARE(search.fullSize(1).parameters.integer("count"), 400);
        }
    }

    void neighbouringSeedsShareNoTable() {
        std::set<std::vector<double>> tables;
        for (const Seed seed : {Seed{1}, Seed{2}, maxSeed}) {
            const Screening search{particlePreset({}, seed), optionsWith({})};
            for (std::size_t number = 0; number < 50; ++number) {
                const Preset preset = search.presetOf(number);
                QVERIFY(preset.parameters.table("rules") == particles::randomRules(5, preset.seed));
                tables.insert(preset.parameters.table("rules").cells());
            }
        }
        QCOMPARE(tables.size(), 150U);
    }

    void mutationsStayNearTheirParent() {
        const Screening search{particlePreset({"rules=[[0,0.3],[-1,0]]"}), optionsWith({"mutation=0.1"}),
                               Method::Variations};
        double squares = 0;
        for (std::size_t number = 0; number < 400; ++number) {
            const Table rules = search.presetOf(number).parameters.table("rules");
            squares += std::pow(rules.at(0, 1) - 0.3, 2);
            QCOMPARE_GE(rules.at(1, 0), -1);
        }
        VERIFY_NEAR(std::sqrt(squares / 400), 0.1, 0.01);
    }

    void anInterruptDropsWhatIsUnderWay() {
        const Screening search{particlePreset({"count=50"}), optionsWith({"candidates=100000", "steps=20"})};
        Interrupt interrupt;
        std::vector<Candidate> found;
        withThreads(2, [&] {
            batchOf(search).run(interrupt, [&](const Candidate& candidate) {
                found.push_back(candidate);
                interrupt.request();
            });
        });
        QVERIFY(found.size() == 1 || found.size() == 2);
        QCOMPARE(found.back().hash, hashAfter(search.presetOf(found.back().number), 20));
    }

    void dullWorldsLoseToALivingOne() {
        const Parameters options = optionsWith({});
        const auto merit = [&](const Traits& traits) { return meritOf(partsOf(traits, options), options); };
        const QStringList small{"count=200", "width=300", "height=200"};
        const Traits lump = traitsOfWorld(small + QStringList{"rules=[[1]]", "radius=400", "force_scale=0.005"});
        QVERIFY(partsOf(lump, options).cohesion == 1 && lump.body < 0.1 && lump.moving == 0);
        const Traits walls = traitsOfWorld(small + QStringList{"rules=[[-1]]", "radius=400"});
        QVERIFY(walls.atWalls > 0.9 && walls.gathering < 0.8);
        const Traits gas = traitsOfWorld(small + QStringList{"force_scale=0", "friction=1", "boundary=wrap"});
        QVERIFY(partsOf(gas, options).speed == 1 && gas.lasting < 0.4);
        VERIFY_NEAR(gas.crowding, 1, 0.3);
        VERIFY_NEAR(gas.mixing, 1, 0.1);
        VERIFY_NEAR(gas.gathering, 1, 0.05);
        VERIFY_NEAR(gas.travel, gas.speed(), 1e-3); // Also across the edges.
        const Traits chase = traitsOfWorld(
            small + QStringList{"rules=[[0.6,0.5],[-0.4,0.6]]", "law=core", "boundary=wrap", "radius=50"});
        QCOMPARE_GT(merit(chase), 2 * std::max({merit(lump), merit(walls), merit(gas)}));
    }

    void theDefaultsKeepLivelyAndVariedTables_data() {
        QTest::addColumn<QString>("world");
        QTest::newRow("linear") << "particles";
        QTest::newRow("core") << "cells";
    }

    void theDefaultsKeepLivelyAndVariedTables() {
        QFETCH(const QString, world);
        const Screening search{builtInPreset(world), optionsWith({"max_particles=500"})};
        const std::vector<Candidate> candidates = candidatesOf(search);
        const Shortlist ranking = rank(candidates, search.options);
        const std::vector<double> all = valuesOf(ranking, search.size(), &Traits::travel);
        const std::vector<double> kept = valuesOf(ranking, ranking.kept, &Traits::travel);
        QCOMPARE_GT(quantile(valuesOf(ranking, 10, &Traits::travel), 0), median(all));
        QCOMPARE_GT(quantile(kept, 0), quantile(all, 0.25)); // Variety may bring in calmer ones, but no still ones.
        QCOMPARE_GT(median(kept), quantile(all, 0.8));
        QCOMPARE_GT(quantile(valuesOf(ranking, ranking.kept, &Traits::crowding), 0), 2);
        QCOMPARE_GT(spacing(ranking), 1.15 * spacing(rank(candidates, optionsWith({"variety=0"}))));
        QVERIFY(std::is_sorted(ranking.placings.begin(), ranking.placings.end(),
                               [](const Placing& a, const Placing& b) { return a.score > b.score; }));

        const Shortlist still = rank(candidates, optionsWith({"min_speed=0", "max_speed=0.02", "travel_weight=0"}));
        QCOMPARE_LT(median(valuesOf(still, still.kept, &Traits::travel)), quantile(all, 0.25));
        VERIFY_CONTAINS(still.warnings.join(u' '), "No table has its speed in the band");
    }

    void aNameSaysWhatTheWorldDoes() {
        const auto nameOf = [](const QStringList& settings) {
            const Preset world =
                particlePreset(QStringList{"count=400", "species=2", "law=core", "boundary=wrap"} + settings);
            return search::nameOfTable(search::CandidateRun(world).runTo(300, {}).value_or(Candidate()).traits, 2);
        };
        QCOMPARE(nameOf({"rules=[[0,0],[0,0]]"}), "Resting mixed haze");
        const QString apart = nameOf({"rules=[[1,-1],[-1,1]]"});
        QVERIFY2(apart.contains("sorted") && !apart.contains("haze"), qPrintable(apart));
        const QString together = nameOf({"rules=[[0.5,1],[1,0.5]]"});
        QVERIFY2(together.contains("mixed") && !together.contains("haze"), qPrintable(together));
        const QString chase = nameOf({"rules=[[1,1],[-1,1]]"});
        QVERIFY2(!chase.startsWith("Resting") && !chase.startsWith("Jittering"), qPrintable(chase));

        QCOMPARE(search::nameOfBody({.height = 0.8, .airtime = 0.5, .joints = 3}), "Tall few-jointed hopper");
        QCOMPARE(search::nameOfBody({.height = 0.8, .airtime = 1, .joints = 6, .inWater = true}),
                 "Many-jointed swimmer");
        QCOMPARE(search::translatedFindName("Many-jointed swimmer"), "Many-jointed swimmer");
        QVERIFY(search::translatedFindName("Slow mixed feelings").isEmpty());
    }

    void oddWorldsGetFiniteScores() {
        for (const char* odd : {"radius=0", "radius=1e6", "species=1", "count=2", "width=1", "friction=0"}) {
            const Screening search{particlePreset({"count=30", odd}),
                                   optionsWith({"candidates=3", "steps=5", "min_speed=0"})};
            for (const Placing& placing : rank(candidatesOf(search), search.options).placings) {
                QVERIFY2(placing.score > 0 && placing.score <= 1, odd);
            }
        }
    }
};

LIFEBENCH_SUITE(ScreeningTest)

} // namespace lifebench::testing

#include "screening_test.moc"
