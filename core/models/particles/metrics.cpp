#include "core/models/particles/metrics.h"

#include "core/forces/nearest.h"
#include "core/models/particles/streams.h"
#include "core/support/parallel.h"
#include "core/support/random.h"

#include <cmath>
#include <numeric>

namespace lifebench::particles {
namespace {

/// Up to here cohesion takes every pair; beyond, a fixed sample, which is good to about 0.3 %.
constexpr std::size_t allPairsUpTo = 600;
constexpr std::uint32_t sampledBlocks = 512;
constexpr std::uint32_t partnersPerBlock = 16;

template <std::size_t Axes> IdRing ringOf(const Particles<Axes>& particles) {
    const std::size_t count = particles.size();
    IdRing ring;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        ring[axis].resize(count + blockSize);
    }
    for (const Particle<Axes>& particle : particles) {
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            ring[axis][particle.id] = particle.position[axis];
        }
    }
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        for (std::size_t index = 0; index < blockSize; ++index) {
            ring[axis][count + index] = ring[axis][index];
        }
    }
    return ring;
}

double sumOfFirst(const BlockValues& values, std::size_t count) {
    return std::accumulate(values.begin(), values.begin() + count, 0.0);
}

/// Pairs each particle with the half of the ring that follows it.
double meanOfAllPairs(const IdRing& ring, std::uint32_t count, const Settings& settings) {
    std::vector<std::uint32_t> twiceRound(2 * std::size_t{count});
    std::iota(twiceRound.begin(), twiceRound.begin() + count, 0);
    std::iota(twiceRound.begin() + count, twiceRound.end(), 0);
    const std::span<const std::uint32_t> ids(twiceRound);
    double sum = 0;
    for (std::size_t first = 0; first < count; first += blockSize) {
        const auto sumWith = [&](std::span<const std::uint32_t> partners) {
            return sumOfFirst(summedDistances(settings, ring, first, partners), std::min(blockSize, count - first));
        };
        sum += sumWith(ids.subspan(first + 1, (count - 1) / 2));
        // Particles that stand opposite each other meet twice.
        sum += count % 2 == 0 ? sumWith(ids.subspan(first + count / 2, 1)) / 2 : 0;
    }
    return sum / (count * (count - 1.0) / 2);
}

/// Both ends of the pairs are spread evenly round the ring, since particles with close ids may lie close together.
double meanOfSampledPairs(const IdRing& ring, std::uint32_t count, const Settings& settings) {
    Random random(0, {CohesionStream});
    double sum = 0;
    for (std::uint32_t block = 0; block < sampledBlocks; ++block) {
        const std::uint32_t first = (block * count + random.below(count)) / sampledBlocks;
        const std::uint32_t phase = random.below(count - 1);
        std::array<std::uint32_t, partnersPerBlock> partners{};
        for (std::uint32_t index = 0; index < partnersPerBlock; ++index) {
            const std::uint32_t partner = first + 1 + (index * (count - 1) + phase) / partnersPerBlock;
            partners[index] = partner < count ? partner : partner - count;
        }
        sum += sumOfFirst(summedDistances(settings, ring, first, partners), blockSize);
    }
    return sum / (blockSize * sampledBlocks * partnersPerBlock);
}

template <std::size_t Axes> double cohesion(const Particles<Axes>& particles, const Settings& settings) {
    const auto count = static_cast<std::uint32_t>(particles.size());
    if (count < 2) {
        return 0;
    }
    constexpr double leastDistance = 1e-3; // Keeps it finite when all share one spot.
    const auto mean = count <= allPairsUpTo ? meanOfAllPairs : meanOfSampledPairs;
    return 1 / std::max(mean(ringOf(particles), count, settings), leastDistance);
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

template <std::size_t Axes>
Sums sumOverRow(const Particles<Axes>& particles, const Settings& settings, const Strips& strips, int row) {
    Sums sums;
    strips.forEachBlock(strips.rowBegin(row), strips.rowEnd(row), [&](Block block) {
        sums.nearest += particles.size() < 2 ? 0 : sumOfFirst(nearestDistances(settings, strips, block), block.count);
        for (std::size_t slot = block.begin; slot < block.begin + block.count; ++slot) {
            const Particle<Axes>& particle = particles[strips.origin(slot)];
            sums.speed += Place::of(particle.velocity).length();
            sums.travel += Place::of(particle.travel).length();
        }
        return true;
    });
    return sums;
}

/// Adds slot by slot and then row by row, an order that the state alone decides.
template <std::size_t Axes> Sums sumOverParticles(const Particles<Axes>& particles, const Settings& settings) {
    Strips strips;
    strips.sort(particles, settings, rowsForNearest(settings, particles.size()));
    std::vector<Sums> rows(static_cast<std::size_t>(strips.grid().count()));
    constexpr std::size_t particlesPerTask = 4096;
    parallelFor(rows.size(), rows.size() * particlesPerTask / (particles.size() + 1) + 1,
                [&](std::size_t first, std::size_t last) {
                    for (std::size_t row = first; row < last; ++row) {
                        rows[row] = sumOverRow(particles, settings, strips, static_cast<int>(row));
                    }
                });
    return std::accumulate(rows.begin(), rows.end(), Sums());
}

} // namespace

template <std::size_t Axes> DensityMap densityMap(const Particles<Axes>& particles, const Settings& settings) {
    // Along each axis, so that a plane and a box have about as many.
    constexpr std::size_t cells = Axes == 2 ? 10 : 5;
    Point<Axes> cellsPerPixel{};
    std::size_t size = settings.species;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        cellsPerPixel[axis] = cells / settings.size(axis);
        size *= cells;
    }
    DensityMap map(size);
    for (const Particle<Axes>& particle : particles) {
        std::size_t index = particle.species;
        for (std::size_t axis = Axes; axis-- > 0;) {
            const auto cell = static_cast<int>(particle.position[axis] * cellsPerPixel[axis]);
            index = index * cells + std::min(static_cast<std::size_t>(cell), cells - 1);
        }
        ++map[index];
    }
    return map;
}

template <std::size_t Axes>
Measures measure(const Particles<Axes>& particles, const Settings& settings, const LastSample& last) {
    const Sums sums = sumOverParticles(particles, settings);
    const double count = std::max(1.0, static_cast<double>(particles.size()));
    const double steps = std::max(1.0, static_cast<double>(last.stepsSince));
    return {sums.nearest / count, sums.speed / count, sums.travel / count / steps,
            structureChange(last.density, densityMap(particles, settings)), cohesion(particles, settings)};
}

template DensityMap densityMap(const Particles<2>&, const Settings&);
template Measures measure(const Particles<2>&, const Settings&, const LastSample&);
template DensityMap densityMap(const Particles<3>&, const Settings&);
template Measures measure(const Particles<3>&, const Settings&, const LastSample&);

} // namespace lifebench::particles
