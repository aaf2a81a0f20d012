#include "core/models/particles/forces.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/particles/forces.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/models/particles/laws-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::particles::HWY_NAMESPACE {
namespace {

/// How many candidates are worked on side by side. One alone would wait on its own long chain of operations.
constexpr std::size_t inFlight = HWY_TARGET == HWY_SCALAR ? 1 : 4;

/// For each term and source species, the coefficient of each particle in a block.
using LaneTables = std::array<std::array<float, maxSpecies * blockSize>, Coefficients::TermCount>;

/// The coefficients between one candidate and the particles in the lanes.
template <bool RadiiDiffer> struct LaneTerms {
    HWY_INLINE Vector operator()(Coefficients::Term term) const {
        return RadiiDiffer || term == Coefficients::Strength ? hn::Load(Floats(), &tables[term][index])
                                                             : all(common[term]);
    }

    const LaneTables& tables;
    const std::array<float, Coefficients::TermCount>& common;
    std::size_t index;
};

/// Adds up the forces on one block, from the candidates that it is handed.
class ForceSum {
public:
    HWY_INLINE ForceSum(const ForcePass& pass, Block block)
        : m_x(pass.moved.x() + block.begin, block.count, pass.settings.width),
          m_y(pass.moved.y() + block.begin, block.count, pass.settings.height),
          m_near(pass.settings, pass.sources.rowCount(), m_x.span, m_y.span, pass.radius()), m_pass(pass),
          m_block(block), m_firstSource(pass.onlyPair ? pass.onlyPair->source : 0) {}

    HWY_INLINE BlockForces sum() {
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
        visitCandidates(m_pass.sources, m_near, m_x, m_y, *this);
        return m_forces;
    }

    /// A candidate's tag is where its species starts in the lane tables.
    [[nodiscard]] HWY_INLINE hn::Vec<Integers> tagsAt(std::size_t slot) const {
        return hn::ShiftLeft<std::countr_zero(blockSize)>(speciesAt(m_pass.sources, slot));
    }

    HWY_INLINE void take(Candidates& list, std::size_t count) {
        if (count < Candidates::batch) {
            // The last group is filled up with particles too far away to act.
            std::fill_n(&list.x[count], inFlight, 1e9F);
            std::fill_n(&list.y[count], inFlight, 0.0F);
            std::fill_n(&list.tags[count], inFlight, static_cast<std::int32_t>(m_firstSource * blockSize));
        }
        for (std::size_t lane = 0; lane < m_block.count; lane += hn::Lanes(Floats())) {
            (this->*m_add)(list, count, lane);
        }
    }

private:
    /// Chooses the inner loop, and fills only the tables that it reads.
    template <Law ForceLaw> HWY_INLINE void prepare() {
        const bool radiiDiffer = m_pass.settings.radiiDiffer && !m_pass.onlyPair;
        if (m_near.seamX == Seam::Folded || m_near.seamY == Seam::Folded) {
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
    void add(const Candidates& list, std::size_t count, std::size_t lane) {
        const Floats d;
        const float least = m_pass.settings.minDistance;
        const Vector nearest = all(std::max(least * least, std::numeric_limits<float>::min()));
        const Vector x = m_x.own(lane, m_near.seamX);
        const Vector y = m_y.own(lane, m_near.seamY);
        const float foldX = m_x.fold(m_near.seamX);
        const float foldY = m_y.fold(m_near.seamY);
        Vector sumX = hn::Zero(d);
        Vector sumY = hn::Zero(d);
        for (std::size_t first = 0; first < count; first += inFlight) {
            std::array<Vector, inFlight> dx;
            std::array<Vector, inFlight> dy;
            std::array<Vector, inFlight> squared;
            std::array<Vector, inFlight> q;
            for (std::size_t k = 0; k < inFlight; ++k) {
                dx[k] = m_x.offset<Folds>(x, list.x[first + k], foldX);
                dy[k] = m_y.offset<Folds>(y, list.y[first + k], foldY);
                squared[k] = lengthSquared(dx[k], dy[k]);
            }
            if (HWY_TARGET == HWY_SCALAR && hn::GetLane(squared[0]) > m_near.reach * m_near.reach) {
                continue;
            }
            for (std::size_t k = 0; k < inFlight; ++k) {
                q[k] = scaledInverseRoot(squared[k]);
            }
            for (std::size_t k = 0; k < inFlight; ++k) {
                const LaneTerms<RadiiDiffer> terms{m_tables, m_common,
                                                   static_cast<std::size_t>(list.tags[first + k]) + lane};
                const Vector scale = forceTimesQ<ForceLaw>(squared[k], q[k], terms);
                const auto acts = hn::Ge(squared[k], nearest);
                sumX = hn::IfThenElse(acts, hn::Add(sumX, hn::Mul(scale, dx[k])), sumX);
                sumY = hn::IfThenElse(acts, hn::Add(sumY, hn::Mul(scale, dy[k])), sumY);
            }
        }
        const Vector unscale = all(static_cast<float>(1 / inverseScale));
        hn::StoreU(hn::Add(hn::LoadU(d, &m_forces.x[lane]), hn::Mul(sumX, unscale)), d, &m_forces.x[lane]);
        hn::StoreU(hn::Add(hn::LoadU(d, &m_forces.y[lane]), hn::Mul(sumY, unscale)), d, &m_forces.y[lane]);
    }

    alignas(64) LaneTables m_tables;
    BlockForces m_forces{};
    BlockAxis m_x;
    BlockAxis m_y;
    Neighborhood m_near;
    const ForcePass& m_pass;
    Block m_block;
    std::size_t m_firstSource;
    std::array<float, Coefficients::TermCount> m_common; ///< The terms, where all pairs in the pass share them.
    void (ForceSum::*m_add)(const Candidates&, std::size_t, std::size_t) = nullptr;
};

BlockForces sumBlock(const ForcePass& pass, Block block) {
    return ForceSum(pass, block).sum();
}

} // namespace
} // namespace lifebench::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::particles {

HWY_EXPORT(sumBlock);

BlockForces sumForces(const ForcePass& pass, Block block) {
    // Particles that share one spot would still be each other's candidates.
    return pass.radius() > 0 ? HWY_DYNAMIC_DISPATCH(sumBlock)(pass, block) : BlockForces{};
}

} // namespace lifebench::particles
#endif
