#include "core/evolution/evaluation.h"
#include "core/evolution/pareto.h"
#include "core/support/random.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

/// Against the definitions, on whole numbers, so that there are many ties and copies.
class ParetoTest : public QObject {
    Q_OBJECT

    using Point = evolution::ObjectivePoint;
    static constexpr int side = 7;

    static std::vector<Point> drawn(Seed seed, std::size_t objectives) {
        Random random(seed, {});
        std::vector<Point> points(1 + random.below(60));
        for (Point& point : points) {
            std::generate_n(point.begin(), objectives, [&] { return random.below(side) - 2.0; });
        }
        return points;
    }

    static bool covers(const Point& a, const Point& b) { return std::ranges::equal(a, b, std::greater_equal()); }

private Q_SLOTS:
    void eachIsOneFrontBehindTheLastThatDominatesIt() {
        for (Seed seed = 0; seed < 400; ++seed) {
            std::vector<Point> points = drawn(seed, 2 + seed % 2);
            points.push_back(evolution::pointOf(std::array{100.0, std::nan("")}));
            std::vector<int> numbers(points.size(), -1);
            for (int number = 0; const auto& front : evolution::sortedIntoFronts(points)) {
                for (const std::size_t place : front) {
                    QCOMPARE(std::exchange(numbers[place], number), -1);
                }
                ++number;
            }
            for (std::size_t own = 0; own < points.size(); ++own) {
                int expected = 0;
                for (std::size_t other = 0; other < points.size(); ++other) {
                    const bool dominates = covers(points[other], points[own]) && points[other] != points[own];
                    expected = std::max(expected, dominates ? numbers[other] + 1 : 0);
                }
                QCOMPARE(numbers[own], expected);
            }
            QCOMPARE(std::ranges::count(numbers, numbers.back()), 1);
            QCOMPARE(numbers.back(), std::ranges::max(numbers));
        }
    }

    void theHypervolumeCountsTheCubesThatAreCovered() {
        for (Seed seed = 0; seed < 400; ++seed) {
            const std::size_t objectives = 2 + seed % 2;
            std::vector<Point> points = drawn(seed, objectives);
            points.resize(std::min<std::size_t>(points.size(), 1 + seed % 23));
            double cubes = 0;
            for (int cube = 0; cube < side * side * side; ++cube) {
                const std::array corner{cube % side, cube / side % side, cube / side / side};
                const Point top{corner[0] + 0.0, corner[1] + 1.0, corner[2] + 0.0};
                cubes += std::ranges::any_of(points, [&](const Point& point) { return covers(point, top); }) ? 1 : 0;
            }
            const std::array reference{-1.0, 0.0, -1.0};
            QCOMPARE(evolution::hypervolume(points, std::span(reference).first(objectives)), cubes);
        }
    }
};

LIFEBENCH_SUITE(ParetoTest)

} // namespace lifebench::testing

#include "pareto_test.moc"
