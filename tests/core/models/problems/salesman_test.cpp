#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/tables/cities.h"
#include "tests/core/evolution/searches.h"

#include <numbers>

namespace lifebench::testing {

class SalesmanTest : public QObject {
    Q_OBJECT

    static Preset presetOfCities(const QString& text) {
        QStringList notices;
        return withCities(builtInPreset("problems-tsp"), citiesFromText(text, notices));
    }

    static double lengthOf(const Preset& preset, std::vector<double> tour) {
        return -problems::Solver(preset.parameters).landscape().fitness({.reals = std::move(tour)});
    }

    static QString tsplib(const QString& head, const QString& cities = "1 0 0\n2 3.0e0 0\n3 3 1.4\n") {
        return "NAME : three\n" + head + "\nNODE_COORD_SECTION\n" + cities + "EOF\n";
    }

private Q_SLOTS:
    void berlinsBestTourHasItsKnownLength() {
        const QString path = peerPath("tsplib/berlin52.tsp");
        if (path.isEmpty()) {
            QSKIP("The files of other programs are not at hand.");
        }
        std::vector<double> tour{1,  49, 32, 45, 19, 41, 8,  9, 10, 43, 33, 51, 11, 52, 14, 13, 47, 26,
                                 27, 28, 12, 25, 4,  6,  15, 5, 24, 48, 38, 37, 40, 39, 36, 35, 34, 44,
                                 46, 16, 29, 50, 20, 23, 30, 2, 7,  42, 21, 17, 3,  18, 31, 22};
        std::ranges::transform(tour, tour.begin(), [](double city) { return city - 1; });
        QVERIFY(lengthOf(openPreset(path).preset, tour) == 7542);
    }

    void onlyTsplibRoundsTheLegs() {
        QCOMPARE(lengthOf(presetOfCities(tsplib("TYPE: TSP\nDIMENSION 3\nEDGE_WEIGHT_TYPE : EUC_2D")), {0, 1, 2}), 7);
        for (const char* table : {"x,y\n0,0\n3,0\n3,1.4", "Towns\nName;Y;X\na;0;0\nb;0;3\nc;1,4;3\n", "0 0\n3 0\n3 1.4",
                                  "1\t0\t0\n2\t3\t0\n3\t3\t1.4", "# three\nA,0,0\nB,3,0\nC,3,1.4"}) {
            const Preset preset = presetOfCities(table);
            QCOMPARE(preset.parameters.table("cities").cells(), (std::vector{0.0, 0.0, 3.0, 0.0, 3.0, 1.4}));
            VERIFY_NEAR(lengthOf(preset, {0, 1, 2}), 4.4 + std::hypot(3, 1.4), 1e-12);
        }
    }

    void whatCannotBeComputedIsRefusedByName() {
        const auto reason = [](const QString& text) { return refusal([&] { presetOfCities(text); }); };
        const QString plain = "EDGE_WEIGHT_TYPE: EUC_2D\n";
        VERIFY_CONTAINS(reason(tsplib("EDGE_WEIGHT_TYPE: GEO")), "line 2: EDGE_WEIGHT_TYPE is GEO");
        VERIFY_CONTAINS(reason(tsplib(plain + "TYPE: ATSP")), "ATSP");
        VERIFY_CONTAINS(reason(tsplib("")), "EDGE_WEIGHT_TYPE");
        VERIFY_CONTAINS(reason(tsplib(plain + "DIMENSION: 4")), "it lists 3");
        VERIFY_CONTAINS(reason(tsplib(plain + "DIMENSION: 10001")), "limit is 10000");
        VERIFY_CONTAINS(reason(tsplib(plain, "1 0 0\n1 2 2\n")), "city 1 comes twice");
        VERIFY_CONTAINS(reason(tsplib(plain, "1 0 0\n2 x 2\n")), "line 6");
        VERIFY_CONTAINS(reason("0,0,5\n3,0,5\n3,4,5"), "header");
        VERIFY_CONTAINS(reason("lon,lat\n0,0\n3,0\n3,4"), "\"x\" is missing");
        VERIFY_CONTAINS(reason("x,y\n" + QString("1,2\n").repeated(10'001)), "limit is 10000");
        QCOMPARE(presetOfCities("x,y\n" + QString("1,2\n").repeated(10'000)).parameters.integer("length"), 10'000);
    }

    void aTourHasOneLengthFromAnyStartInEitherDirection() {
        const Preset preset = problemPreset("problem=tsp length=60");
        std::vector<double> tour = searchOf(Run(preset)).ranked.front()->genome.reals;
        const double length = lengthOf(preset, tour);
        for (int turn = 0; turn < 10; ++turn) {
            std::ranges::rotate(tour, tour.begin() + 7 + turn);
            std::ranges::reverse(tour);
            QVERIFY(lengthOf(preset, tour) == length);
        }
    }

    void childrenAreCrossedInOrderAndMutatedByReversal() {
        const problems::Solver crossing(problemPreset("problem=tsp length=9 mutation_rate=0").parameters);
        const problems::Solver mutating(problemPreset("problem=tsp length=9 mutation_rate=0.05").parameters);
        Random random(1, {});
        int twoLegs = 0;
        int more = 0;
        int novel = 0;
        for (int count = 0; count < 2000; ++count) {
            const problems::Solution a = crossing.founder(random);
            const problems::Solution b = crossing.founder(random);
            const problems::Genome child = crossing.child(a, &b, random).genome;
            QVERIFY(crossing.shape().holds(child) && crossing.child(a, &a, random).genome == a.genome);
            novel += static_cast<int>(child != a.genome && child != b.genome);
            const double changed = mutating.distance(a, mutating.child(a, nullptr, random));
            twoLegs += static_cast<int>(changed == 2);
            more += static_cast<int>(changed > 2);
        }
        QVERIFY(novel > 1200 && twoLegs > 60 && more < 8);
    }

    void diversityIsTheShareOfLegsThatDiffer() {
        Run run(problemPreset("problem=tsp length=12 population=30"));
        advance(run, 10);
        const problems::Solver solver(run.current().parameters);
        const problems::Solutions search = searchOf(run);
        double sum = 0;
        for (const problems::SolutionPtr& a : search.ranked) {
            for (const problems::SolutionPtr& b : search.ranked) {
                sum += solver.distance(*a, *b);
            }
        }
        VERIFY_NEAR(metricNamed(run, "diversity"), sum / 12 / (30 * 29), 1e-12);
    }

    void thePresetUntanglesARingAndFollowsACityThatMoves() {
        Preset preset = builtInPreset("problems-tsp");
        preset.change({{"cities", Table::generate(20, 2, [](int city, int axis) {
                            return std::cos(std::numbers::pi * (city * 7 / 10.0 - axis / 2.0));
                        })}});
        Run run(preset);
        advance(run, 100);
        const double ring = 40 * std::sin(std::numbers::pi / 20);
        VERIFY_NEAR(metricNamed(run, "best_cost"), ring, 1e-9);
        preset.change({{"cities", 5.0, 0, 0}});
        run.setParameters(preset.parameters);
        QVERIFY(metricNamed(run, "best_cost") > ring + 7);
        advance(run, 2);
        QCOMPARE(replay(run.record()).simulation().hash(), run.simulation().hash());
    }

    void anOptimumGoesWithItsCities() {
        Preset preset = problemPreset("problem=tsp length=5 optimum=2000");
        preset.change({{"population", 20.0}});
        QCOMPARE(preset.mainMetric(), "error");
        preset.change({{"instance", 2.0}});
        QCOMPARE(preset.mainMetric(), "best_cost");
    }
};

LIFEBENCH_SUITE(SalesmanTest)

} // namespace lifebench::testing

#include "salesman_test.moc"
