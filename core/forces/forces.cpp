// The inner loop takes about half of a step, and stored runs fix its arithmetic: fused multiply-adds, an approximate
// square root, smaller blocks or using each pair twice would all change their last bits.

#include "core/forces/forces.h"

#include <hwy/cache_control.h>

#include <bit>

#include "core/support/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/forces/forces.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/forces/laws-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::forces::HWY_NAMESPACE {
namespace {

/// How many candidates are under way at once. Each is begun a round before it is finished, since the processor cannot
/// overlap enough of them if their long chains of operations come whole.
constexpr std::size_t inFlight = 4;

/// A candidate half way through the inner loop.
template <std::size_t Axes> struct Begun {
    Vectors<Axes> offset;
    Vector squared;
    Vector rough;
};

/// For each term and source species, the coefficient of each particle in a block.
using LaneTables = std::array<std::array<float, maxSpecies * blockSize>, Coefficients::TermCount>;

/// Among bodies, a candidate's tag holds the number of its body above these bits.
constexpr int kindTagBits = std::bit_width((bodyKinds - 1) * blockSize);

/// The coefficients between one candidate and the particles in the lanes.
template <bool RadiiDiffer> struct LaneTerms {
    HWY_INLINE Vector operator()(Coefficients::Term term) const {
        if (term == Coefficients::Strength) {
            return strength;
        }
        return RadiiDiffer ? hn::Load(Floats(), &tables[term][index]) : all(common[term]);
    }

    Vector strength;

    const LaneTables& tables;
    const std::array<float, Coefficients::TermCount>& common;
    std::size_t index;
};

/// Adds up the forces on one block, from the candidates that it is handed.
template <std::size_t Axes, bool InBodies = false> class ForceSum {
public:
    HWY_INLINE ForceSum(const ForcePass& pass, Block block)
        : m_places(pass.moved, block, pass.settings),
          m_near(pass.settings, pass.sources.grid(), m_places.spans, pass.radius()), m_pass(pass), m_block(block),
          m_firstSource(pass.onlyPair ? pass.onlyPair->source : 0) {}

    HWY_INLINE BlockForces<Axes> sum() {
        if constexpr (InBodies) {
            prepareBodies();
        } else {
            prepareSpecies();
        }
        visitCandidates(m_pass.sources, m_near, m_places, *this);
        return m_forces;
    }

    /// A candidate's tag is where its species starts in the lane tables.
    [[nodiscard]] HWY_INLINE hn::Vec<Integers> tagsAt(std::size_t slot) const {
        const auto start = hn::ShiftLeft<std::countr_zero(blockSize)>(speciesAt(m_pass.sources, slot));
        if constexpr (InBodies) {
            return hn::Add(start, hn::ShiftLeft<kindTagBits>(bodiesAt(slot)));
        } else {
            return start;
        }
    }

    HWY_INLINE void take(Candidates<Axes>& list, std::size_t count) {
        if (count < Candidates<Axes>::batch) {
            // The last round, and the one begun after it, are filled up with particles too far away to act.
            for (auto& along : list.positions) {
                std::fill_n(&along[count], 2 * inFlight, 1e9F);
            }
            std::fill_n(&list.tags[count], inFlight, static_cast<std::int32_t>(m_firstSource * blockSize));
        }
        for (std::size_t lane = 0; lane < m_block.count; lane += hn::Lanes(Floats())) {
            (this->*m_add)(list, count, lane);
        }
    }

private:
    HWY_INLINE void prepareSpecies() {
        switch (m_pass.settings.law) {
        case Law::Linear:
            prepare<Law::Linear>();
            break;
        case Law::Exponential:
            prepare<Law::Exponential>();
            break;
        case Law::Core:
            prepare<Law::Core>();
            break;
        case Law::Constant:
            prepare<Law::Constant>();
            break;
        case Law::SoftCore:
            prepare<Law::SoftCore>();
            break;
        case Law::SoftCoreFlat:
            prepare<Law::SoftCoreFlat>();
            break;
        }
    }

    /// Each lane takes the row of its own body, whose last column serves for all strangers.
    HWY_INLINE void prepareBodies() {
        m_add =
            anyFolds(m_near.seams) ? &ForceSum::add<Law::Core, false, true> : &ForceSum::add<Law::Core, false, false>;
        for (std::uint8_t term = 0; term < Coefficients::TermCount; ++term) {
            m_common[term] = m_pass.coefficients.row(static_cast<Coefficients::Term>(term), 0)[0];
        }
        for (std::size_t lane = 0; lane < blockSize; ++lane) {
            const std::size_t slot = m_block.begin + (lane < m_block.count ? lane : 0);
            // In a large world the rules lie far apart in memory, so those of the next block are sent for now.
            const std::size_t later = std::min(slot + blockSize, m_pass.moved.size() - 1);
            hwy::Prefetch(&m_pass.bodies->rules[m_pass.bodyInSlot[later]][m_pass.moved.species()[later]]);
            const auto& row = m_pass.bodies->rules[m_pass.bodyInSlot[slot]][m_pass.moved.species()[slot]];
            for (std::size_t column = 0; column < row.size(); ++column) {
                m_tables[Coefficients::Strength][column * blockSize + lane] =
                    row[column] * m_common[Coefficients::Strength];
            }
        }
    }

    [[nodiscard]] HWY_INLINE hn::Vec<Integers> bodiesAt(std::size_t slot) const {
        return hn::BitCast(Integers(), hn::LoadU(hn::RebindToUnsigned<Floats>(), m_pass.bodyInSlot + slot));
    }

    /// Between the candidate with this tag and the particles from `lane` on.
    [[nodiscard]] HWY_INLINE Vector strengthOf(std::int32_t tag, std::size_t lane) const {
        const float* const table = &m_tables[Coefficients::Strength][lane];
        if constexpr (InBodies) {
            const auto isOwn = hn::Eq(bodiesAt(m_block.begin + lane), hn::Set(Integers(), tag >> kindTagBits));
            return hn::IfThenElse(hn::RebindMask(Floats(), isOwn),
                                  hn::Load(Floats(), table + (tag & ((1 << kindTagBits) - 1))),
                                  hn::Load(Floats(), table + strangerColumn * blockSize));
        } else {
            return hn::Load(Floats(), table + static_cast<std::size_t>(tag));
        }
    }

    /// Chooses the inner loop, and fills only the tables that it reads.
    template <Law ForceLaw> HWY_INLINE void prepare() {
        const bool radiiDiffer = m_pass.settings.radiiDiffer && !m_pass.onlyPair;
        if (anyFolds(m_near.seams)) {
            m_add = radiiDiffer ? &ForceSum::add<ForceLaw, true, true> : &ForceSum::add<ForceLaw, false, true>;
        } else {
            m_add = radiiDiffer ? &ForceSum::add<ForceLaw, true, false> : &ForceSum::add<ForceLaw, false, false>;
        }
        fillTable(Coefficients::Strength);
        for (std::uint8_t index = Coefficients::Strength + 1; index < Coefficients::TermCount; ++index) {
            const auto term = static_cast<Coefficients::Term>(index);
            m_common[term] = m_pass.coefficients.row(term, m_firstSource)[m_pass.onlyPair ? m_pass.onlyPair->moved : 0];
            if (radiiDiffer && lawReads(ForceLaw, term)) {
                fillTable(term);
            }
        }
    }

    void fillTable(Coefficients::Term term) {
        const Floats d;
        const std::size_t speciesCount = m_pass.settings.species;
        const std::size_t endSource = m_pass.onlyPair ? m_firstSource + 1 : speciesCount;
        for (std::size_t lane = 0; lane < m_block.count; lane += hn::Lanes(d)) {
            const auto moved = speciesAt(m_pass.moved, m_block.begin + lane);
            for (std::size_t source = m_firstSource; source < endSource; ++source) {
                const float* const row = m_pass.coefficients.row(term, source).data();
                const Vector values = speciesCount <= hn::Lanes(d)
                                          ? hn::TableLookupLanes(hn::LoadU(d, row), hn::IndicesFromVec(d, moved))
                                          : hn::GatherIndex(d, row, moved);
                hn::Store(values, d, &m_tables[term][source * blockSize + lane]);
            }
        }
    }

    template <Law ForceLaw, bool RadiiDiffer, bool Folds>
    void add(const Candidates<Axes>& list, std::size_t count, std::size_t lane) {
        const Floats d;
        const float least = m_pass.settings.minDistance;
        const Vector nearest = all(std::max(least * least, std::numeric_limits<float>::min()));
        const Viewpoint<Axes, Folds> own(m_places, m_near.seams, lane);
        Vectors<Axes> sum;
        sum.fill(hn::Zero(d));
        const auto begin = [&](std::size_t index) HWY_ATTR {
            const Vectors<Axes> offset = own.offsetTo(list, index);
            const Vector squared = lengthSquared(offset);
            return Begun<Axes>{offset, squared, roughInverseRoot(squared)};
        };
        std::array<Begun<Axes>, inFlight> begun{begin(0), begin(1), begin(2), begin(3)};
        for (std::size_t first = 0; first < count; first += inFlight) {
            HWY_UNROLL(4)
            for (std::size_t k = 0; k < inFlight; ++k) {
                const Begun<Axes>& each = begun[k];
                const std::int32_t tag = list.tags[first + k];
                const LaneTerms<RadiiDiffer> terms{strengthOf(tag, lane), m_tables, m_common,
                                                   static_cast<std::size_t>(tag) + lane};
                const Vector scale =
                    forceTimesQ<ForceLaw>(each.squared, scaledInverseRoot(each.squared, each.rough), terms);
                const auto acts = hn::Ge(each.squared, nearest);
                for (std::size_t axis = 0; axis < Axes; ++axis) {
                    sum[axis] = hn::IfThenElse(acts, hn::Add(sum[axis], hn::Mul(scale, each.offset[axis])), sum[axis]);
                }
                begun[k] = begin(first + inFlight + k);
            }
        }
        const Vector unscale = all(static_cast<float>(1 / inverseScale));
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            float* const force = &m_forces[axis][lane];
            hn::StoreU(hn::Add(hn::LoadU(d, force), hn::Mul(sum[axis], unscale)), d, force);
        }
    }

    alignas(64) LaneTables m_tables;
    BlockPlaces<Axes> m_places;
    BlockForces<Axes> m_forces{};
    Neighborhood<Axes> m_near;
    const ForcePass& m_pass;
    Block m_block;
    std::size_t m_firstSource;
    std::array<float, Coefficients::TermCount> m_common; ///< The terms, where all pairs in the pass share them.
    void (ForceSum::*m_add)(const Candidates<Axes>&, std::size_t, std::size_t) = nullptr;
};

BlockForces<2> sumBlock2(const ForcePass& pass, Block block) {
    return ForceSum<2>(pass, block).sum();
}

BlockForces<2> sumBodiesBlock(const ForcePass& pass, Block block) {
    return ForceSum<2, true>(pass, block).sum();
}

BlockForces<3> sumBlock3(const ForcePass& pass, Block block) {
    return ForceSum<3>(pass, block).sum();
}

} // namespace
} // namespace lifebench::forces::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::forces {

HWY_EXPORT(sumBlock2);
HWY_EXPORT(sumBodiesBlock);
HWY_EXPORT(sumBlock3);

template <std::size_t Axes> BlockForces<Axes> sumForces(const ForcePass& pass, Block block) {
    if (pass.radius() == 0) {
        return {}; // Particles that share one spot would still be each other's candidates.
    }
    if constexpr (Axes == 2) {
        return pass.bodies != nullptr ? HWY_DYNAMIC_DISPATCH(sumBodiesBlock)(pass, block)
                                      : HWY_DYNAMIC_DISPATCH(sumBlock2)(pass, block);
    } else {
        return HWY_DYNAMIC_DISPATCH(sumBlock3)(pass, block);
    }
}

template BlockForces<2> sumForces<2>(const ForcePass&, Block);
template BlockForces<3> sumForces<3>(const ForcePass&, Block);

} // namespace lifebench::forces
#endif
