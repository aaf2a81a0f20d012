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

#include "core/forces/neighborhood.h"
#include "core/support/vectors-inl.h"

#include <limits>

HWY_BEFORE_NAMESPACE();
namespace lifebench::forces::HWY_NAMESPACE {

namespace hn = lifebench::HWY_NAMESPACE::ops;
using Floats = hn::CappedTag<float, blockSize>;
using Integers = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

template <std::size_t Axes> using Vectors = std::array<Vector, Axes>;

template <std::size_t Axes> HWY_INLINE Vector lengthSquared(const Vectors<Axes>& parts) {
    Vector sum = hn::Mul(parts[0], parts[0]);
    for (std::size_t axis = 1; axis < Axes; ++axis) {
        sum = hn::Add(sum, hn::Mul(parts[axis], parts[axis]));
    }
    return sum;
}

HWY_INLINE hn::Vec<Integers> speciesAt(const Strips& strips, std::size_t slot) {
    return hn::PromoteTo(Integers(), hn::LoadU(hn::Rebind<std::uint8_t, Floats>(), strips.species() + slot));
}

HWY_INLINE Vector newtonStep(Vector squared, Vector root, float constant) {
    return hn::Mul(root, hn::Sub(all(constant), hn::Mul(hn::Mul(squared, root), root)));
}

/// The first half of scaledInverseRoot. Halving the exponent gives a guess, and a Newton step refines it.
HWY_INLINE Vector roughInverseRoot(Vector squared) {
    const auto halved = hn::ShiftRight<1>(hn::BitCast(Integers(), squared));
    return newtonStep(squared, hn::BitCast(Floats(), hn::Sub(hn::Set(Integers(), 0x5F200000), halved)), 2.38924503F);
}

/// inverseScale / sqrt(squared), to 5 parts in ten million, and finite at 0. Unlike a square root and a division, these
/// operations run two or more to a cycle.
HWY_INLINE Vector scaledInverseRoot(Vector squared, Vector rough) {
    return newtonStep(squared, rough, 6.05389786F);
}

/// Moves the lanes that are kept to the front of a vector, in their order.
class Sieve {
public:
    HWY_INLINE explicit Sieve(hn::Mask<Floats> kept) : m_kept(kept) {}

    [[nodiscard]] HWY_INLINE Vector operator()(Vector lanes) const {
        if constexpr (hn::MaxLanes(Floats()) == 4 || hn::MaxLanes(Floats()) == 8) {
            // At these widths Highway's Compress has a table too, which GCC copies to the stack for every call.
            std::array<std::uint8_t, 8> bits;
            hn::StoreMaskBits(Floats(), m_kept, bits.data());
            return hn::TableLookupLanes(
                lanes, hn::IndicesFromVec(Floats(), hn::Load(Integers(), keptLaneOrders[bits[0]].data())));
        } else {
            return hn::Compress(lanes, m_kept);
        }
    }

    [[nodiscard]] HWY_INLINE hn::Vec<Integers> operator()(hn::Vec<Integers> lanes) const {
        return hn::BitCast(Integers(), (*this)(hn::BitCast(Floats(), lanes)));
    }

private:
    hn::Mask<Floats> m_kept;
};

/// The positions of a block along one axis. Spare lanes repeat the first.
struct BlockAxis {
    HWY_INLINE void load(const float* positions, std::size_t count, float worldSize) {
        size = worldSize;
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

/// The positions of a block.
template <std::size_t Axes> struct BlockPlaces {
    HWY_INLINE BlockPlaces(const Strips& strips, Block block, const Settings& settings) {
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            axes[axis].load(strips.positions(axis) + block.begin, block.count, settings.size(axis));
            spans[axis] = axes[axis].span;
        }
    }

    std::array<BlockAxis, Axes> axes;
    std::array<Interval, Axes> spans;
};

/// A list of particles near a block. Each has a tag, which the kernel chooses.
template <std::size_t Axes> struct Candidates {
    /// Sums are closed after this many, which keeps the rounding error small in a crowd.
    static constexpr std::size_t batch = 256;

    alignas(64) std::array<std::array<float, batch + blockSize>, Axes> positions;
    std::array<std::int32_t, batch + blockSize> tags;
};

/// One vector's worth of a block, from which offsets to candidates are taken.
template <std::size_t Axes, bool Folds> class Viewpoint {
public:
    HWY_INLINE Viewpoint(const BlockPlaces<Axes>& block, const Seams<Axes>& seams, std::size_t lane) : m_block(block) {
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            m_own[axis] = block.axes[axis].own(lane, seams[axis]);
            m_folds[axis] = block.axes[axis].fold(seams[axis]);
        }
    }

    [[nodiscard]] HWY_INLINE Vectors<Axes> offsetTo(const Candidates<Axes>& list, std::size_t index) const {
        Vectors<Axes> offset;
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            offset[axis] =
                m_block.axes[axis].template offset<Folds>(m_own[axis], list.positions[axis][index], m_folds[axis]);
        }
        return offset;
    }

private:
    Vectors<Axes> m_own;
    const BlockPlaces<Axes>& m_block;
    Point<Axes> m_folds;
};

/// The side of the box round a block, in the positions that the seam gives.
HWY_INLINE Interval boxSide(const BlockAxis& axis, Seam seam) {
    if (seam == Seam::Folded) {
        return {0, axis.size};
    }
    const float shift = seam == Seam::Rotated && axis.span.low > axis.size / 2 ? axis.size : 0;
    return {axis.span.low - shift, axis.span.high - shift};
}

/// Lists the sources within reach of the box round a block, tagged by `kernel.tagsAt(slot)`, and hands them to
/// `kernel.take(candidates, count)` a batch at a time. Only the last batch is short.
template <std::size_t Axes, typename Kernel>
HWY_INLINE void visitCandidates(const Strips& sources, const Neighborhood<Axes>& near, const BlockPlaces<Axes>& block,
                                Kernel& kernel) {
    constexpr std::size_t batch = Candidates<Axes>::batch;
    const Floats d;
    std::array<Interval, Axes> box;
    std::array<const float*, Axes> positions;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        box[axis] = boxSide(block.axes[axis], near.seams[axis]);
        positions[axis] = sources.positions(axis);
    }
    const Vector reachSquared = all(near.reach * near.reach);
    Candidates<Axes> list;
    std::size_t count = 0;
    const auto listRun = [&](Strips::Slots run) HWY_ATTR {
        for (std::size_t slot = run.begin; slot < run.end; slot += hn::Lanes(d)) {
            Vectors<Axes> place;
            Vectors<Axes> gap;
            for (std::size_t axis = 0; axis < Axes; ++axis) {
                place[axis] = block.axes[axis].rotated(hn::LoadU(d, positions[axis] + slot), near.seams[axis]);
                gap[axis] =
                    hn::Sub(place[axis], hn::Min(hn::Max(place[axis], all(box[axis].low)), all(box[axis].high)));
            }
            const auto kept =
                hn::And(hn::FirstN(d, std::min(run.end - slot, blockSize)), hn::Le(lengthSquared(gap), reachSquared));
            const Sieve sieve(kept);
            const auto tags = sieve(kernel.tagsAt(slot));
            for (std::size_t axis = 0; axis < Axes; ++axis) {
                hn::StoreU(sieve(place[axis]), d, &list.positions[axis][count]);
            }
            hn::StoreU(tags, Integers(), &list.tags[count]);
            count += hn::CountTrue(d, kept);
            if (count >= batch) {
                kernel.take(list, batch);
                for (auto& along : list.positions) {
                    std::copy_n(&along[batch], blockSize, along.begin());
                }
                std::copy_n(&list.tags[batch], blockSize, list.tags.begin());
                count -= batch;
            }
        }
    };
    const RowGrid grid = sources.grid();
    for (int layer = near.layers.begin; layer < near.layers.end; ++layer) {
        const int firstRow = cellInWorld(layer, grid.layers) * grid.down;
        for (int row = near.rows.begin; row < near.rows.end; ++row) {
            for (const Strips::Slots run : near.runsIn(sources, firstRow + cellInWorld(row, grid.down))) {
                listRun(run);
            }
        }
    }
    kernel.take(list, count);
}

} // namespace lifebench::forces::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
