#include "core/models/creatures/trial/ground.h"

#include "core/models/creatures/trial/keys.h"
#include "core/support/error.h"
#include "core/support/random.h"
#include "core/text/number_text.h"

#include <numbers>

namespace lifebench::creatures {
namespace {

/// Before this the ground is level, so that every body has the same start.
constexpr double courseStart = 1.5;
constexpr double courseEnd = 150;
constexpr double wallLean = 0.01;

void addHill(std::vector<Point>& points, double size, Random& random) {
    constexpr int pieces = 12;
    const Point foot = points.back();
    const double width = random.uniform(4, 7);
    const double height = size * random.uniform(0.6, 1);
    for (int piece = 1; piece <= pieces; ++piece) {
        const double share = static_cast<double>(piece) / pieces;
        points.push_back(foot + Point{width * share, height * (1 - portable::cos(2 * std::numbers::pi * share)) / 2});
    }
}

void addStep(std::vector<Point>& points, double size, Random& random) {
    points.push_back(points.back() + Point{wallLean, size});
    points.push_back(points.back() + Point{random.uniform(1.5, 3), 0});
}

void addStone(std::vector<Point>& points, double size, Random& random) {
    const double x = points.back().x + random.uniform(0.25, 0.6);
    points.push_back({x, size * random.uniform()});
}

void addHurdle(std::vector<Point>& points, double size, Random& random) {
    for (const Point edge : {Point{wallLean, size}, {0.08, 0}, {wallLean, -size}, {random.uniform(3, 5), 0}}) {
        points.push_back(points.back() + edge);
    }
}

/// No seed has one of another's further courses as its first, so a test on another seed is always on unseen ground.
std::vector<Point> generatedPoints(const Parameters& parameters, std::uint64_t course) {
    static const QHash<QString, void (*)(std::vector<Point>&, double, Random&)> builders{
        {"hills", addHill}, {"steps", addStep}, {"rough", addStone}, {"hurdles", addHurdle}};
    const auto seed = static_cast<Seed>(parameters.real(keys::terrainSeed));
    Random random = course == 0 ? Random(seed, {}) : Random(seed, {course});
    std::vector<Point> points{{courseStart, 0}};
    while (points.back().x < courseEnd) {
        builders[parameters.choice(keys::terrainKind)](points, parameters.real(keys::terrainSize), random);
    }
    return points;
}

std::vector<Point> drawnPoints(const Table& table) {
    constexpr double leastRise = 1e-6; // Any less, and a wall would have no slope that a number could hold.
    if (table.columns() != 2 || table.rows() > Ground::mostPoints) {
        throw InputError(
            Core::tr("terrain must be a list of up to %1 points, each written as [x, y]").arg(Ground::mostPoints));
    }
    std::vector<Point> points;
    for (int row = 0; row < table.rows(); ++row) {
        if (row > 0 && table.at(row, 0) < points.back().x + leastRise) {
            throw InputError(
                Core::tr("x must rise along a terrain, but %1 is at x = %2, after a point at x = %3")
                    .arg(cellKey("terrain", row), formatNumber(table.at(row, 0)), formatNumber(points.back().x)));
        }
        points.push_back({table.at(row, 0), table.at(row, 1)});
    }
    return points;
}

} // namespace

Ground::Ground(const Parameters& parameters) {
    const auto settingsOf = [&](const QStringList& keys) {
        Changes settings;
        for (const QString& key : keys) {
            settings.push_back({key, parameters.value(key)});
        }
        return settings;
    };
    if (parameters.has(keys::terrain)) {
        m_shape = std::make_shared<Shape>(
            Shape{settingsOf({"terrain"}), Terrain(drawnPoints(parameters.table(keys::terrain)))});
    } else if (parameters.choice(keys::terrainKind) != u"level") {
        const Changes settings = settingsOf({"terrain", "terrain_kind", "terrain_size", "terrain_seed", "terrains"});
        m_shape = std::make_shared<Shape>(Shape{settings, Terrain(generatedPoints(parameters, 0))});
        for (int course = 1; course < parameters.integer(keys::terrains); ++course) {
            m_furtherCourses.push_back(std::make_shared<Shape>(
                Shape{{}, Terrain(generatedPoints(parameters, static_cast<std::uint64_t>(course)))}));
        }
    }
}

std::vector<Ground> Ground::courses() const {
    std::vector<Ground> courses(1 + m_furtherCourses.size());
    for (std::size_t course = 0; course < courses.size(); ++course) {
        courses[course].m_shape = course == 0 ? m_shape : m_furtherCourses[course - 1];
    }
    return courses;
}

Changes Ground::asChanges() const {
    return m_shape ? m_shape->settings : Changes{{keys::terrain, Value()}, {keys::terrainKind, QString("level")}};
}

bool Ground::operator==(const Ground& other) const {
    const auto alike = [](const std::shared_ptr<const Shape>& a, const std::shared_ptr<const Shape>& b) {
        return a == b || (a && b && a->terrain.points() == b->terrain.points());
    };
    return alike(m_shape, other.m_shape) && std::ranges::equal(m_furtherCourses, other.m_furtherCourses, alike);
}

Table tableOf(const std::vector<Point>& points) {
    return Table::generate(static_cast<int>(points.size()), 2, [&](int row, int column) {
        const Point& point = points[static_cast<std::size_t>(row)];
        return column == 0 ? point.x : point.y;
    });
}

} // namespace lifebench::creatures
