#include "core/particles/strips.h"

#include "core/base/parallel.h"

#include <hwy/contrib/sort/vqsort.h>

#include <utility>

namespace lifebench::particles {
namespace {

/// Sorting fewer particles than this takes less time than waking a thread.
constexpr std::size_t particlesPerTask = 8192;

} // namespace

void Strips::sort(std::span<const Particle> particles, float width, float height, int rows) {
    distribute(particles, width, height, rows);
    m_x.resize(size() + padding);
    m_y.resize(size() + padding);
    m_species.resize(size() + padding);
    const auto rowTotal = static_cast<std::size_t>(rows);
    parallelFor(rowTotal, rowTotal * particlesPerTask / (size() + 1) + 1, [&](std::size_t first, std::size_t last) {
        thread_local const hwy::Sorter sorter;
        for (std::size_t row = first; row < last; ++row) {
            const std::size_t begin = m_rowStarts[row];
            const std::size_t end = m_rowStarts[row + 1];
            sorter(m_keys.data() + begin, end - begin, hwy::SortAscending());
            for (std::size_t slot = begin; slot < end; ++slot) {
                const Particle& particle = particles[origin(slot)];
                m_x[slot] = particle.x;
                m_y[slot] = particle.y;
                m_species[slot] = static_cast<std::uint8_t>(particle.species);
            }
        }
    });
}

/// A counting sort by row, in which each share of the input counts and then fills its own part of every row.
void Strips::distribute(std::span<const Particle> particles, float width, float height, int rows) {
    const auto rowTotal = static_cast<std::size_t>(rows);
    const std::size_t shares = std::min<std::size_t>(particles.size() / particlesPerTask + 1, 64);
    const double rowsPerPixel = rows / static_cast<double>(height);
    const double columnsPerPixel = columnCount / static_cast<double>(width);
    const auto forEachParticle = [&](const auto& visit) {
        parallelFor(shares, 1, [&](std::size_t first, std::size_t last) {
            for (std::size_t share = first; share < last; ++share) {
                std::uint32_t* const cursors = &m_cursors[share * rowTotal];
                const std::size_t end = particles.size() * (share + 1) / shares;
                for (std::size_t index = particles.size() * share / shares; index < end; ++index) {
                    visit(index, cursors[std::min(static_cast<int>(particles[index].y * rowsPerPixel), rows - 1)]);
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
