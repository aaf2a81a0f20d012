#include "core/models/particles/nearest.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/particles/nearest.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/models/particles/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::particles::HWY_NAMESPACE {
namespace {

/// Keeps the least squared distance from each particle of a block to the candidates that it is handed.
class NearestSearch {
public:
    HWY_INLINE NearestSearch(const Settings& settings, const Strips& strips, Block block)
        : m_x(strips.x() + block.begin, block.count, settings.width),
          m_y(strips.y() + block.begin, block.count, settings.height), m_settings(settings), m_strips(strips),
          m_block(block) {
        m_best.fill(Spacing::endless);
    }

    HWY_INLINE BlockValues distances() {
        // The block's own particles bound the search. A lone one widens it by stages.
        Candidates own;
        std::copy_n(m_x.lanes.begin(), blockSize, own.x.begin());
        std::copy_n(m_y.lanes.begin(), blockSize, own.y.begin());
        std::iota(own.tags.begin(), own.tags.begin() + blockSize, static_cast<std::int32_t>(m_block.begin));
        take(own, m_block.count);
        float limit = m_settings.height / static_cast<float>(m_strips.rowCount());
        for (float searched = 0; furthest() > searched; limit *= 4) {
            searched = std::min(furthest(), limit);
            const Neighborhood near(m_settings, m_strips.rowCount(), m_x.span, m_y.span, searched);
            m_seamX = near.seamX;
            m_seamY = near.seamY;
            visitCandidates(m_strips, near, m_x, m_y, *this);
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

    void take(const Candidates& list, std::size_t count) {
        for (std::size_t lane = 0; lane < m_block.count; lane += hn::Lanes(Floats())) {
            if (m_seamX == Seam::Folded || m_seamY == Seam::Folded) {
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

    template <bool Folds> HWY_INLINE void lower(const Candidates& list, std::size_t count, std::size_t lane) {
        const Vector x = m_x.own(lane, m_seamX);
        const Vector y = m_y.own(lane, m_seamY);
        const float foldX = m_x.fold(m_seamX);
        const float foldY = m_y.fold(m_seamY);
        const auto slots = tagsAt(m_block.begin + lane);
        Vector best = hn::Load(Floats(), &m_best[lane]);
        for (std::size_t index = 0; index < count; ++index) {
            const Vector squared =
                lengthSquared(m_x.offset<Folds>(x, list.x[index], foldX), m_y.offset<Folds>(y, list.y[index], foldY));
            const auto other = hn::RebindMask(Floats(), hn::Ne(slots, hn::Set(Integers(), list.tags[index])));
            best = hn::IfThenElse(other, hn::Min(best, squared), best);
        }
        hn::Store(best, Floats(), &m_best[lane]);
    }

    BlockAxis m_x;
    BlockAxis m_y;
    alignas(64) BlockValues m_best;
    const Settings& m_settings;
    const Strips& m_strips;
    Block m_block;
    Seam m_seamX = Seam::None;
    Seam m_seamY = Seam::None;
};

BlockValues searchBlock(const Settings& settings, const Strips& strips, Block block) {
    return NearestSearch(settings, strips, block).distances();
}

HWY_INLINE Vector shorterWay(Vector offset, float period) {
    return hn::Min(hn::Abs(offset), hn::Sub(all(period), hn::Abs(offset)));
}

BlockValues sumRing(const Settings& settings, const Ring& ring, std::size_t first,
                    std::span<const std::uint32_t> partners) {
    const Floats d;
    BlockValues sums;
    for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(d)) {
        const Vector x = hn::LoadU(d, &ring.x[first + lane]);
        const Vector y = hn::LoadU(d, &ring.y[first + lane]);
        Vector sum = hn::Zero(d);
        for (const std::uint32_t partner : partners) {
            const Vector dx = hn::Sub(hn::LoadU(d, &ring.x[partner + lane]), x);
            const Vector dy = hn::Sub(hn::LoadU(d, &ring.y[partner + lane]), y);
            const Vector squared = settings.wraps()
                                       ? lengthSquared(shorterWay(dx, settings.width), shorterWay(dy, settings.height))
                                       : lengthSquared(dx, dy);
            sum = hn::Add(sum, hn::Mul(squared, scaledInverseRoot(squared)));
        }
        hn::StoreU(hn::Mul(sum, all(static_cast<float>(1 / inverseScale))), d, &sums[lane]);
    }
    return sums;
}

} // namespace
} // namespace lifebench::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::particles {

HWY_EXPORT(searchBlock);
HWY_EXPORT(sumRing);

int rowsForNearest(const Settings& settings, std::size_t count) {
    // Where the particles are spread evenly, a block is then about square.
    const double blocks = static_cast<double>(count) / blockSize;
    return std::max(1, static_cast<int>(std::min(std::sqrt(blocks * settings.height / settings.width), blocks)));
}

BlockValues nearestDistances(const Settings& settings, const Strips& strips, Block block) {
    return HWY_DYNAMIC_DISPATCH(searchBlock)(settings, strips, block);
}

BlockValues summedDistances(const Settings& settings, const Ring& ring, std::size_t first,
                            std::span<const std::uint32_t> partners) {
    return HWY_DYNAMIC_DISPATCH(sumRing)(settings, ring, first, partners);
}

} // namespace lifebench::particles
#endif
