// What the vector kernels share. Highway includes this once for each instruction set.
//
// The particles of a block sit in the lanes, and each candidate is broadcast. A block and its list of candidates are
// the same at any vector width, so every particle adds up the same numbers in the same order. Only correctly
// rounded operations appear: MulAdd and approximate reciprocals differ between instruction sets.

#if defined(LIFEBENCH_BLOCK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_BLOCK_INL_H
#undef LIFEBENCH_BLOCK_INL_H
#else
#define LIFEBENCH_BLOCK_INL_H
#endif

#include "core/models/particles/neighborhood.h"

#include <hwy/highway.h>

#include <limits>

HWY_BEFORE_NAMESPACE();
namespace lifebench::particles::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, blockSize>;
using Integers = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vector lengthSquared(Vector x, Vector y) {
    return hn::Add(hn::Mul(x, x), hn::Mul(y, y));
}

HWY_INLINE hn::Vec<Integers> speciesAt(const Strips& strips, std::size_t slot) {
    return hn::PromoteTo(Integers(), hn::LoadU(hn::Rebind<std::uint8_t, Floats>(), strips.species() + slot));
}

/// inverseScale / sqrt(squared), to 5 parts in ten million, and finite at 0. Halving the exponent gives a guess, and
/// two Newton steps refine it. Unlike a square root and a division, these operations run two or more to a cycle.
HWY_INLINE Vector scaledInverseRoot(Vector squared) {
    const auto halved = hn::ShiftRight<1>(hn::BitCast(Integers(), squared));
    Vector root = hn::BitCast(Floats(), hn::Sub(hn::Set(Integers(), 0x5F200000), halved));
    for (const float constant : {2.38924503F, 6.05389786F}) {
        root = hn::Mul(root, hn::Sub(all(constant), hn::Mul(hn::Mul(squared, root), root)));
    }
    return root;
}

/// The positions of a block along one axis. Spare lanes repeat the first.
struct BlockAxis {
    HWY_INLINE BlockAxis(const float* positions, std::size_t count, float worldSize) : size(worldSize) {
        const Floats d;
        const Vector first = all(positions[0]);
        Vector low = first;
        Vector high = first;
        for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(d)) {
            const auto used = hn::FirstN(d, count - std::min(count, lane));
            const Vector position = hn::IfThenElse(used, hn::LoadU(d, positions + lane), first);
            hn::Store(position, d, &lanes[lane]);
            low = hn::Min(low, position);
            high = hn::Max(high, position);
        }
        span = {hn::GetLane(hn::MinOfLanes(d, low)), hn::GetLane(hn::MaxOfLanes(d, high))};
    }

    /// The subtraction is exact, since it is made only in the far half.
    [[nodiscard]] HWY_INLINE Vector rotated(Vector position, Seam seam) const {
        return seam != Seam::Rotated
                   ? position
                   : hn::Sub(position, hn::IfThenElseZero(hn::Gt(position, all(size / 2)), all(size)));
    }

    [[nodiscard]] HWY_INLINE Vector own(std::size_t lane, Seam seam) const {
        return rotated(hn::Load(Floats(), &lanes[lane]), seam);
    }

    /// The offset past which a pair takes the other way round.
    [[nodiscard]] float fold(Seam seam) const {
        return seam == Seam::Folded ? size / 2 : std::numeric_limits<float>::infinity();
    }

    template <bool Folds> [[nodiscard]] HWY_INLINE Vector offset(Vector from, float to, float limit) const {
        const Vector direct = hn::Sub(all(to), from);
        if constexpr (!Folds) {
            return direct;
        }
        // The size is taken from whichever side lies in the far half, where subtracting it is exact.
        return hn::Sub(hn::Sub(all(to), hn::IfThenElseZero(hn::Gt(direct, all(limit)), all(size))),
                       hn::Sub(from, hn::IfThenElseZero(hn::Lt(direct, all(-limit)), all(size))));
    }

    alignas(64) BlockValues lanes;
    Interval span;
    float size;
};

/// A list of particles near a block. Each has a tag, which the kernel chooses.
struct Candidates {
    /// Sums are closed after this many, which keeps the rounding error small in a crowd.
    static constexpr std::size_t batch = 256;

    alignas(64) std::array<float, batch + blockSize> x;
    std::array<float, batch + blockSize> y;
    std::array<std::int32_t, batch + blockSize> tags;
};

/// One side of the box round a block.
class BoxSide {
public:
    HWY_INLINE BoxSide(const BlockAxis& axis, Seam seam) : m_span(axis.span) {
        if (seam == Seam::Folded) {
            m_span = {0, axis.size};
        } else if (seam == Seam::Rotated && m_span.low > axis.size / 2) {
            m_span = {m_span.low - axis.size, m_span.high - axis.size};
        }
    }

    [[nodiscard]] HWY_INLINE Vector gapTo(Vector position) const {
        return hn::Sub(position, hn::Min(hn::Max(position, all(m_span.low)), all(m_span.high)));
    }

private:
    Interval m_span;
};

/// Lists the sources within reach of the box round a block, tagged by `kernel.tagsAt(slot)`, and hands them to
/// `kernel.take(candidates, count)` a batch at a time. Only the last batch is short.
template <typename Kernel>
HWY_INLINE void visitCandidates(const Strips& sources, const Neighborhood& near, const BlockAxis& blockX,
                                const BlockAxis& blockY, Kernel& kernel) {
    const Floats d;
    const BoxSide across(blockX, near.seamX);
    const BoxSide down(blockY, near.seamY);
    const Vector reachSquared = all(near.reach * near.reach);
    const float* const sourceX = sources.x();
    const float* const sourceY = sources.y();
    const int rows = sources.rowCount();
    Candidates list;
    std::size_t count = 0;
    for (int unwrapped = near.rows.begin; unwrapped < near.rows.end; ++unwrapped) {
        for (const Strips::Slots run : near.runsIn(sources, unwrapped < rows ? unwrapped : unwrapped - rows)) {
            for (std::size_t slot = run.begin; slot < run.end; slot += hn::Lanes(d)) {
                const Vector x = blockX.rotated(hn::LoadU(d, sourceX + slot), near.seamX);
                const Vector y = blockY.rotated(hn::LoadU(d, sourceY + slot), near.seamY);
                const auto kept = hn::And(hn::FirstN(d, std::min(run.end - slot, blockSize)),
                                          hn::Le(lengthSquared(across.gapTo(x), down.gapTo(y)), reachSquared));
                const auto tags = kernel.tagsAt(slot);
                hn::StoreU(hn::Compress(x, kept), d, &list.x[count]);
                hn::StoreU(hn::Compress(y, kept), d, &list.y[count]);
                hn::StoreU(hn::Compress(tags, hn::RebindMask(Integers(), kept)), Integers(), &list.tags[count]);
                count += hn::CountTrue(d, kept);
                if (count >= Candidates::batch) {
                    kernel.take(list, Candidates::batch);
                    std::copy_n(&list.x[Candidates::batch], blockSize, list.x.begin());
                    std::copy_n(&list.y[Candidates::batch], blockSize, list.y.begin());
                    std::copy_n(&list.tags[Candidates::batch], blockSize, list.tags.begin());
                    count -= Candidates::batch;
                }
            }
        }
    }
    kernel.take(list, count);
}

} // namespace lifebench::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
