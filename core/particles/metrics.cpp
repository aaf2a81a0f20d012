#include "core/particles/metrics.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/particles/nearest.h"
#include "core/particles/streams.h"

#include <cmath>
#include <numeric>

namespace lifebench::particles {
namespace {

constexpr std::size_t densityCells = 10; ///< Along each axis.

/// Up to here cohesion takes every pair; beyond, a fixed sample, which is good to about 0.3 %.
constexpr std::size_t allPairsUpTo = 600;
constexpr std::uint32_t sampledPairs = 32768;

double length(double x, double y) {
    return std::sqrt(x * x + y * y);
}

double meanPairDistance(const std::vector<Particle>& particles, const Settings& settings) {
    struct Point {
        float x;
        float y;
    };
    std::vector<Point> byId(particles.size());
    for (const Particle& particle : particles) {
        byId[particle.id] = {particle.x, particle.y};
    }
    const Spacing spacing(settings);
    const auto distance = [&](std::size_t a, std::size_t b) {
        return static_cast<double>(std::sqrt(spacing.squared(byId[a].x - byId[b].x, byId[a].y - byId[b].y)));
    };
    const auto count = static_cast<std::uint32_t>(byId.size());
    double sum = 0;
    if (count <= allPairsUpTo) {
        for (std::size_t a = 1; a < count; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                sum += distance(a, b);
            }
        }
        return sum / (count * (count - 1.0) / 2);
    }
    Random random(0, {CohesionStream});
    for (std::uint32_t pair = 0; pair < sampledPairs; ++pair) {
        const std::uint32_t a = random.below(count);
        const std::uint32_t other = random.below(count - 1);
        sum += distance(a, other < a ? other : other + 1);
    }
    return sum / sampledPairs;
}

double cohesion(const std::vector<Particle>& particles, const Settings& settings) {
    constexpr double leastDistance = 1e-3; // Keeps it finite when all share one spot.
    return particles.size() < 2 ? 0 : 1 / std::max(meanPairDistance(particles, settings), leastDistance);
}

/// The share of the particles that would have to change cells to turn one map into the other.
double structureChange(const DensityMap& before, const DensityMap& now) {
    std::int64_t difference = 0;
    std::int64_t total = 0;
    for (std::size_t cell = 0; cell < now.size(); ++cell) {
        difference += std::abs(std::int64_t{now[cell]} - before[cell]);
        total += std::int64_t{now[cell]} + before[cell];
    }
    return total == 0 ? 0 : static_cast<double>(difference) / static_cast<double>(total);
}

struct Sums {
    double nearest = 0;
    double speed = 0;
    double travel = 0;

    Sums operator+(const Sums& other) const {
        return {nearest + other.nearest, speed + other.speed, travel + other.travel};
    }
};

/// Adds slot by slot and then row by row, an order that the state alone decides.
Sums sumOverParticles(const std::vector<Particle>& particles, const Settings& settings) {
    const NearestFinder finder(particles, settings);
    const Strips& strips = finder.strips();
    std::vector<Sums> rows(static_cast<std::size_t>(strips.rowCount()));
    constexpr std::size_t particlesPerTask = 2048;
    parallelFor(rows.size(), rows.size() * particlesPerTask / (particles.size() + 1) + 1,
                [&](std::size_t first, std::size_t last) {
                    for (std::size_t index = first; index < last; ++index) {
                        const auto row = static_cast<int>(index);
                        Sums sums;
                        for (std::size_t slot = strips.rowBegin(row); slot < strips.rowEnd(row); ++slot) {
                            const Particle& p = particles[strips.origin(slot)];
                            sums = sums + Sums{finder.distanceToNearest(row, slot), length(p.vx, p.vy),
                                               length(p.travelX, p.travelY)};
                        }
                        rows[index] = sums;
                    }
                });
    return std::accumulate(rows.begin(), rows.end(), Sums());
}

} // namespace

DensityMap densityMap(const std::vector<Particle>& particles, const Settings& settings) {
    const auto cell = [](float position, float cellsPerPixel) {
        return std::min(static_cast<std::size_t>(static_cast<int>(position * cellsPerPixel)), densityCells - 1);
    };
    const float across = densityCells / settings.width;
    const float down = densityCells / settings.height;
    DensityMap map(settings.species * densityCells * densityCells);
    for (const Particle& p : particles) {
        ++map[(p.species * densityCells + cell(p.y, down)) * densityCells + cell(p.x, across)];
    }
    return map;
}

std::vector<double> measure(const std::vector<Particle>& particles, const Settings& settings, const LastSample& last) {
    const Sums sums = sumOverParticles(particles, settings);
    const double count = std::max(1.0, static_cast<double>(particles.size()));
    const double steps = std::max(1.0, static_cast<double>(last.stepsSince));
    return {sums.nearest / count, sums.speed / count, sums.travel / count / steps,
            structureChange(last.density, densityMap(particles, settings)), cohesion(particles, settings)};
}

} // namespace lifebench::particles
