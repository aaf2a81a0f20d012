#include "core/forces/nearest.h"

#include <cmath>
#include <numeric>

#include "core/support/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/forces/nearest.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/forces/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::forces::HWY_NAMESPACE {
namespace {

/// Keeps the least squared distance from each particle of a block to the candidates that it is handed.
template <std::size_t Axes> class NearestSearch {
public:
    HWY_INLINE NearestSearch(const Settings& settings, const Strips& strips, Block block)
        : m_places(strips, block, settings), m_settings(settings), m_strips(strips), m_block(block) {
        m_best.fill(std::numeric_limits<float>::max());
    }

    HWY_INLINE BlockValues distances() {
        // The block's own particles bound the search. A lone one widens it by stages.
        Candidates<Axes> own;
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            std::ranges::copy(m_places.axes[axis].lanes, own.positions[axis].begin());
        }
        std::iota(own.tags.begin(), own.tags.begin() + blockSize, static_cast<std::int32_t>(m_block.begin));
        take(own, m_block.count);
        float limit = m_settings.height / static_cast<float>(m_strips.grid().down);
        for (float searched = 0; furthest() > searched; limit *= 4) {
            searched = std::min(furthest(), limit);
            const Neighborhood<Axes> near(m_settings, m_strips.grid(), m_places.spans, searched);
            m_seams = near.seams;
            visitCandidates(m_strips, near, m_places, *this);
        }
        BlockValues roots;
        for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(Floats())) {
            hn::StoreU(hn::Sqrt(hn::Load(Floats(), &m_best[lane])), Floats(), &roots[lane]);
        }
        return roots;
    }

    /// A candidate's tag is its slot, so that no particle finds itself.
    [[nodiscard]] static HWY_INLINE hn::Vec<Integers> tagsAt(std::size_t slot) {
        return hn::Add(hn::Iota(Integers(), 0), hn::Set(Integers(), static_cast<std::int32_t>(slot)));
    }

    void take(const Candidates<Axes>& list, std::size_t count) {
        for (std::size_t lane = 0; lane < m_block.count; lane += hn::Lanes(Floats())) {
            if (anyFolds(m_seams)) {
                lower<true>(list, count, lane);
            } else {
                lower<false>(list, count, lane);
            }
        }
    }

private:
    [[nodiscard]] HWY_INLINE float furthest() const {
        const Floats d;
        Vector most = hn::Zero(d);
        for (std::size_t lane = 0; lane < m_block.count; lane += hn::Lanes(d)) {
            most = hn::Max(most, hn::IfThenElseZero(hn::FirstN(d, m_block.count - lane), hn::Load(d, &m_best[lane])));
        }
        return std::sqrt(hn::GetLane(hn::MaxOfLanes(d, most)));
    }

    template <bool Folds> HWY_INLINE void lower(const Candidates<Axes>& list, std::size_t count, std::size_t lane) {
        const Viewpoint<Axes, Folds> own(m_places, m_seams, lane);
        const auto slots = tagsAt(m_block.begin + lane);
        Vector best = hn::Load(Floats(), &m_best[lane]);
        for (std::size_t index = 0; index < count; ++index) {
            const Vector squared = lengthSquared(own.offsetTo(list, index));
            const auto other = hn::RebindMask(Floats(), hn::Ne(slots, hn::Set(Integers(), list.tags[index])));
            best = hn::IfThenElse(other, hn::Min(best, squared), best);
        }
        hn::Store(best, Floats(), &m_best[lane]);
    }

    BlockPlaces<Axes> m_places;
    alignas(64) BlockValues m_best;
    const Settings& m_settings;
    const Strips& m_strips;
    Block m_block;
    Seams<Axes> m_seams{};
};

BlockValues searchBlock(const Settings& settings, const Strips& strips, Block block) {
    return settings.axes() == 2 ? NearestSearch<2>(settings, strips, block).distances()
                                : NearestSearch<3>(settings, strips, block).distances();
}

HWY_INLINE Vector shorterWay(Vector offset, float period) {
    return hn::Min(hn::Abs(offset), hn::Sub(all(period), hn::Abs(offset)));
}

template <std::size_t Axes>
HWY_INLINE BlockValues sumRingOver(const Settings& settings, const IdRing& ring, std::size_t first,
                                   std::span<const std::uint32_t> partners) {
    const Floats d;
    BlockValues sums;
    for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(d)) {
        Vector sum = hn::Zero(d);
        for (const std::uint32_t partner : partners) {
            Vectors<Axes> offset;
            for (std::size_t axis = 0; axis < Axes; ++axis) {
                const Vector direct =
                    hn::Sub(hn::LoadU(d, &ring[axis][partner + lane]), hn::LoadU(d, &ring[axis][first + lane]));
                offset[axis] = settings.wraps() ? shorterWay(direct, settings.size(axis)) : direct;
            }
            const Vector squared = lengthSquared(offset);
            sum = hn::Add(sum, hn::Mul(squared, scaledInverseRoot(squared, roughInverseRoot(squared))));
        }
        hn::StoreU(hn::Mul(sum, all(static_cast<float>(1 / inverseScale))), d, &sums[lane]);
    }
    return sums;
}

BlockValues sumRing(const Settings& settings, const IdRing& ring, std::size_t first,
                    std::span<const std::uint32_t> partners) {
    return settings.axes() == 2 ? sumRingOver<2>(settings, ring, first, partners)
                                : sumRingOver<3>(settings, ring, first, partners);
}

} // namespace
} // namespace lifebench::forces::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::forces {

HWY_EXPORT(searchBlock);
HWY_EXPORT(sumRing);

RowGrid rowsForNearest(const Settings& settings, std::size_t count) {
    // Where the particles are spread evenly, a block is then about a square or a cube.
    const double blocks = static_cast<double>(count) / blockSize;
    const auto atMost = [](double wanted, double most) {
        return std::max(1, static_cast<int>(std::min(wanted, most)));
    };
    if (settings.axes() == 2) {
        return {atMost(std::sqrt(blocks * settings.height / settings.width), blocks)};
    }
    const double side = sideOf(settings.volume() / std::max(blocks, 1.0), 3);
    const int down = atMost(settings.height / side, blocks);
    return {down, atMost(settings.depth / side, blocks / down)};
}

BlockValues nearestDistances(const Settings& settings, const Strips& strips, Block block) {
    return HWY_DYNAMIC_DISPATCH(searchBlock)(settings, strips, block);
}

BlockValues summedDistances(const Settings& settings, const IdRing& ring, std::size_t first,
                            std::span<const std::uint32_t> partners) {
    return HWY_DYNAMIC_DISPATCH(sumRing)(settings, ring, first, partners);
}

} // namespace lifebench::forces
#endif
