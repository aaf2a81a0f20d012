#include "core/models/particles/strips.h"

#include "core/support/parallel.h"

#include <utility>

namespace lifebench::particles {
namespace {

/// Sorting fewer particles than this takes less time than waking a thread.
constexpr std::size_t particlesPerTask = 8192;

} // namespace

void Strips::sort(std::span<const Particle> particles, float width, float height, int rows) {
    distribute(particles, width, height, rows);
    m_x.resize(size() + blockSize);
    m_y.resize(size() + blockSize);
    m_species.resize(size() + blockSize);
    const auto rowTotal = static_cast<std::size_t>(rows);
    m_bucketStarts.resize(size() + 2 * rowTotal);
    parallelFor(rowTotal, rowTotal * particlesPerTask / (size() + 1) + 1, [&](std::size_t first, std::size_t last) {
        std::vector<std::uint64_t> scratch;
        // A store of a byte could change any member, so the compiler would load them again for each particle.
        const Particle* const unsorted = particles.data();
        const std::uint64_t* const keys = m_keys.data();
        float* const x = m_x.data();
        float* const y = m_y.data();
        std::uint8_t* const species = m_species.data();
        for (auto row = static_cast<int>(first); row < static_cast<int>(last); ++row) {
            sortRow(row, scratch);
            for (std::size_t slot = rowBegin(row), end = rowEnd(row); slot < end; ++slot) {
                const Particle& particle = unsorted[keys[slot] & indexMask];
                x[slot] = particle.x;
                y[slot] = particle.y;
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
void Strips::distribute(std::span<const Particle> particles, float width, float height, int rows) {
    const auto rowTotal = static_cast<std::size_t>(rows);
    const std::size_t shares = std::min<std::size_t>(particles.size() / particlesPerTask + 1, 64);
    const double rowsPerPixel = rows / static_cast<double>(height);
    const double columnsPerPixel = columnCount / static_cast<double>(width);
    const auto forEachParticle = [&](const auto visit) {
        parallelFor(shares, 1, [&](std::size_t first, std::size_t last) {
            const Particle* const unsorted = particles.data();
            const int lastRow = rows - 1;
            for (std::size_t share = first; share < last; ++share) {
                std::uint32_t* const cursors = &m_cursors[share * rowTotal];
                const std::size_t end = particles.size() * (share + 1) / shares;
                for (std::size_t index = particles.size() * share / shares; index < end; ++index) {
                    visit(index, cursors[std::min(static_cast<int>(unsorted[index].y * rowsPerPixel), lastRow)]);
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
        const Particle& particle = particles[index];
        const std::int32_t column = std::min(static_cast<std::int32_t>(particle.x * columnsPerPixel), columnCount - 1);
        m_keys[cursor++] =
            static_cast<std::uint64_t>(column) << columnShift | std::uint64_t{particle.id} << indexBits | index;
    });
}

} // namespace lifebench::particles
