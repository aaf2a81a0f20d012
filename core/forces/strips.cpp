#include "core/forces/strips.h"

#include "core/support/parallel.h"

#include <utility>

namespace lifebench::forces {
namespace {

/// Sorting fewer particles than this takes less time than waking a thread.
constexpr std::size_t particlesPerTask = 8192;

} // namespace

template <std::size_t Axes>
void Strips::sort(const Particles<Axes>& particles, const Settings& settings, RowGrid grid) {
    m_grid = grid;
    distribute(particles, settings);
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        m_positions[axis].resize(size() + blockSize);
    }
    m_species.resize(size() + blockSize);
    const auto rowTotal = static_cast<std::size_t>(m_grid.count());
    m_bucketStarts.resize(size() + 2 * rowTotal);
    parallelFor(rowTotal, rowTotal * particlesPerTask / (size() + 1) + 1, [&](std::size_t first, std::size_t last) {
        std::vector<std::uint64_t> scratch;
        // A store of a byte could change any member, so the compiler would load them again for each particle.
        const Particle<Axes>* const unsorted = particles.data();
        const std::uint64_t* const keys = m_keys.data();
        const std::array positions{m_positions[0].data(), m_positions[1].data(), m_positions[2].data()};
        std::uint8_t* const species = m_species.data();
        for (auto row = static_cast<int>(first); row < static_cast<int>(last); ++row) {
            sortRow(row, scratch);
            for (std::size_t slot = rowBegin(row), end = rowEnd(row); slot < end; ++slot) {
                const Particle<Axes>& particle = unsorted[keys[slot] & indexMask];
                for (std::size_t axis = 0; axis < Axes; ++axis) {
                    positions[axis][slot] = particle.position[axis];
                }
                species[slot] = static_cast<std::uint8_t>(particle.species);
            }
        }
    });
}

/// A counting sort by bucket, which leaves little for an insertion sort to do.
void Strips::sortRow(int row, std::vector<std::uint64_t>& scratch) {
    const std::size_t begin = rowBegin(row);
    const std::size_t end = rowEnd(row);
    const std::size_t count = end - begin;
    std::uint64_t* const keys = m_keys.data();
    const std::span<std::uint32_t> starts(&m_bucketStarts[begin + 2 * static_cast<std::size_t>(row)], count + 2);
    const std::span<std::uint32_t> cursors = starts.subspan(1); // Each stops where the next bucket starts.
    scratch.assign(keys + begin, keys + end);
    std::fill(starts.begin(), starts.end(), 0);
    for (const std::uint64_t key : scratch) {
        ++cursors[bucketOf(key >> columnShift, count)];
    }
    auto next = starts[0] = static_cast<std::uint32_t>(begin);
    std::uint32_t fullest = 0;
    for (std::uint32_t& cursor : cursors) {
        fullest = std::max(fullest, cursor);
        next += std::exchange(cursor, next);
    }
    for (const std::uint64_t key : scratch) {
        keys[cursors[bucketOf(key >> columnShift, count)]++] = key;
    }

    constexpr std::uint32_t crowd = 64;
    for (std::size_t bucket = 0; fullest > crowd && bucket <= count; ++bucket) {
        if (starts[bucket + 1] - starts[bucket] > crowd) {
            std::sort(keys + starts[bucket], keys + starts[bucket + 1]);
        }
    }
    if (count < 2) {
        return;
    }
    // The first exchange, which is as likely as not, is made without a branch.
    std::uint64_t greatest = keys[begin];
    for (std::size_t slot = begin + 1; slot < end; ++slot) {
        const std::uint64_t key = std::min(keys[slot], greatest);
        greatest = std::max(keys[slot], greatest);
        std::size_t place = slot - 1;
        for (; place > begin && keys[place - 1] > key; --place) {
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
    keys[end - 1] = greatest;
}

/// A counting sort by row, in which each share of the input counts and then fills its own part of every row.
template <std::size_t Axes> void Strips::distribute(const Particles<Axes>& particles, const Settings& settings) {
    const auto rowTotal = static_cast<std::size_t>(m_grid.count());
    const std::size_t shares = std::min<std::size_t>(particles.size() / particlesPerTask + 1, 64);
    const double columnsPerPixel = columnCount / static_cast<double>(settings.width);
    const auto rowOf = [grid = m_grid, rowsPerPixel = m_grid.down / static_cast<double>(settings.height),
                        layersPerPixel = Axes == 3 ? m_grid.layers / static_cast<double>(settings.depth)
                                                   : 0](const Point<Axes>& position) {
        const int row = std::min(static_cast<int>(position[1] * rowsPerPixel), grid.down - 1);
        const int layer = Axes == 3 ? std::min(static_cast<int>(position.back() * layersPerPixel), grid.layers - 1) : 0;
        return layer * grid.down + row;
    };
    const auto forEachParticle = [&](const auto visit) {
        parallelFor(shares, 1, [&](std::size_t first, std::size_t last) {
            const Particle<Axes>* const unsorted = particles.data();
            const auto ownRowOf = rowOf;
            for (std::size_t share = first; share < last; ++share) {
                std::uint32_t* const cursors = &m_cursors[share * rowTotal];
                const std::size_t end = particles.size() * (share + 1) / shares;
                for (std::size_t index = particles.size() * share / shares; index < end; ++index) {
                    visit(index, cursors[ownRowOf(unsorted[index].position)]);
                }
            }
        });
    };

    m_cursors.assign(shares * rowTotal, 0);
    forEachParticle([](std::size_t /*index*/, std::uint32_t& count) { ++count; });

    m_rowStarts.assign(rowTotal + 1, 0);
    std::uint32_t slot = 0;
    for (std::size_t row = 0; row < rowTotal; ++row) {
        for (std::size_t share = 0; share < shares; ++share) {
            slot += std::exchange(m_cursors[share * rowTotal + row], slot);
        }
        m_rowStarts[row + 1] = slot;
    }

    m_keys.resize(particles.size());
    forEachParticle([&](std::size_t index, std::uint32_t& cursor) {
        const Particle<Axes>& particle = particles[index];
        const std::int32_t column =
            std::min(static_cast<std::int32_t>(particle.position[0] * columnsPerPixel), columnCount - 1);
        m_keys[cursor++] =
            static_cast<std::uint64_t>(column) << columnShift | std::uint64_t{particle.id} << indexBits | index;
    });
}

template void Strips::sort(const Particles<2>&, const Settings&, RowGrid);
template void Strips::sort(const Particles<3>&, const Settings&, RowGrid);

} // namespace lifebench::forces
