// The moved particles sit in the lanes of a vector, and each source is broadcast. So every particle adds its
// neighbours in one order at any vector width, and a candidate out of range adds an exact zero.
// Only correctly rounded operations appear: MulAdd and approximate reciprocals differ between targets.

#include "core/particles/forces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/particles/forces.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebench::particles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, blockSize>;
using Vector = hn::Vec<Floats>;

/// exp(-t) for t >= 0, to about 2e-7. Past t = 80 it stays there, clear of the slow subnormal numbers.
HWY_INLINE Vector expOfMinus(Vector t) {
    const Floats d;
    const hn::RebindToSigned<Floats> integers;
    const Vector halvings = hn::Mul(hn::Min(t, hn::Set(d, 80.0F)), hn::Set(d, 1.44269504F));
    const auto whole = hn::ConvertTo(integers, hn::Add(halvings, hn::Set(d, 0.5F)));
    const Vector rest = hn::Sub(hn::ConvertTo(d, whole), halvings);
    // The Taylor series of 2^rest, for rest within plus or minus a half.
    Vector power = hn::Set(d, 1.54035304e-4F);
    for (const float term : {1.33335581e-3F, 9.61812911e-3F, 5.55041087e-2F, 0.240226507F, 0.693147181F, 1.0F}) {
        power = hn::Add(hn::Mul(power, rest), hn::Set(d, term));
    }
    return hn::Mul(power, hn::BitCast(d, hn::ShiftLeft<23>(hn::Sub(hn::Set(integers, 127), whole))));
}

/// The coefficients between one source species and the particle in each lane.
struct LaneRules {
    using Lanes = std::array<float, blockSize>;

    alignas(64) Lanes strength;
    Lanes radiusSquared;
    Lanes slope;
    Lanes peak;
    Lanes inner;
    Lanes innerSlope;
};

template <Law ForceLaw, bool RadiiDiffer> class Block {
public:
    // Only the rules that this pass reads are filled, for speed.
    Block(const ForcePass& pass, std::size_t begin) : m_pass(pass), m_begin(begin) {
        const std::size_t species = pass.settings.species;
        const std::size_t firstSource = pass.onlyPair ? pass.onlyPair->source : 0;
        const std::size_t endSource = pass.onlyPair ? firstSource + 1 : species;
        m_common = pass.coefficients[pass.onlyPair ? firstSource * species + pass.onlyPair->moved : 0];
        const std::uint8_t* const moved = pass.moved.species() + begin;
        for (std::size_t source = firstSource; source < endSource; ++source) {
            LaneRules& rules = m_rules[source];
            for (std::size_t lane = 0; lane < hn::Lanes(Floats()); ++lane) {
                const Coefficients& pair = pass.coefficients[source * species + moved[lane]];
                rules.strength[lane] = pair.strength;
                if constexpr (RadiiDiffer) {
                    rules.radiusSquared[lane] = pair.radiusSquared;
                    rules.slope[lane] = pair.slope;
                    rules.peak[lane] = pair.peak;
                    rules.inner[lane] = pair.inner;
                    rules.innerSlope[lane] = pair.innerSlope;
                }
            }
        }
    }

    void sum(std::span<const CandidateRun> runs, BlockForces& forces) const {
        const Floats d;
        Vector totalX = hn::Zero(d);
        Vector totalY = hn::Zero(d);
        for (const CandidateRun& run : runs) {
            const bool crossesEdge = run.shiftX != 0 || run.shiftY != 0 || m_pass.neighborhood.folds();
            // Subtotals keep the rounding error small in a crowd. They end at fixed slots, whatever the block.
            constexpr std::size_t subtotalMask = 255;
            for (std::size_t begin = run.begin; begin < run.end; begin = (begin | subtotalMask) + 1) {
                const CandidateRun part{begin, std::min(run.end, (begin | subtotalMask) + 1), run.shiftX, run.shiftY};
                if (crossesEdge) {
                    addRun<true>(part, totalX, totalY);
                } else {
                    addRun<false>(part, totalX, totalY);
                }
            }
        }
        hn::StoreU(totalX, d, forces.x.data());
        hn::StoreU(totalY, d, forces.y.data());
    }

private:
    static HWY_INLINE Vector pick(const LaneRules::Lanes& lanes, float common) {
        return RadiiDiffer ? hn::Load(Floats(), lanes.data()) : hn::Set(Floats(), common);
    }

    static HWY_INLINE Vector force(Vector distance, const LaneRules& rules, const Coefficients& common) {
        const Vector one = hn::Set(Floats(), 1.0F);
        const Vector strength = hn::Load(Floats(), rules.strength.data());
        if constexpr (ForceLaw == Law::Constant) {
            return strength;
        }
        const Vector slope = pick(rules.slope, common.slope);
        if constexpr (ForceLaw == Law::Linear) {
            return hn::Mul(strength, hn::Sub(one, hn::Mul(distance, slope)));
        }
        if constexpr (ForceLaw == Law::Exponential) {
            return hn::Mul(strength, expOfMinus(hn::Mul(distance, slope)));
        }
        const Vector tent = hn::Sub(one, hn::Mul(hn::AbsDiff(distance, pick(rules.peak, common.peak)), slope));
        const Vector inner = pick(rules.inner, common.inner);
        const Vector innerSlope = pick(rules.innerSlope, common.innerSlope);
        const Vector repulsion = ForceLaw == Law::Core ? hn::Sub(hn::Mul(distance, innerSlope), one)
                                                       : hn::Div(hn::Mul(hn::Sub(distance, inner), innerSlope),
                                                                 hn::Add(distance, hn::Set(Floats(), coreSoftening)));
        return hn::IfThenElse(hn::Le(distance, inner), repulsion,
                              ForceLaw == Law::SoftCoreFlat ? strength : hn::Mul(strength, tent));
    }

    /// The offset to an image of `source`. The shift is taken from whichever side lies at the far edge,
    /// where subtracting it is exact.
    static HWY_INLINE Vector imageOffset(float source, Vector own, float shift, float size, float fold) {
        const Floats d;
        const Vector other = hn::Set(d, source);
        const Vector direct = hn::Sub(other, own);
        const Vector back =
            hn::IfThenElse(hn::Gt(direct, hn::Set(d, fold)), hn::Set(d, size), hn::Set(d, std::max(-shift, 0.0F)));
        const Vector ahead =
            hn::IfThenElse(hn::Lt(direct, hn::Set(d, -fold)), hn::Set(d, size), hn::Set(d, std::max(shift, 0.0F)));
        return hn::Sub(hn::Sub(other, back), hn::Sub(own, ahead));
    }

    template <bool CrossesEdge> HWY_INLINE void addRun(CandidateRun run, Vector& totalX, Vector& totalY) const {
        const Floats d;
        const Settings& settings = m_pass.settings;
        const Coefficients common = m_common;
        const Vector x = hn::LoadU(d, m_pass.moved.x() + m_begin);
        const Vector y = hn::LoadU(d, m_pass.moved.y() + m_begin);
        const Vector nearest =
            hn::Set(d, std::max(settings.minDistance * settings.minDistance, std::numeric_limits<float>::min()));
        const float foldX = m_pass.neighborhood.foldX();
        const float foldY = m_pass.neighborhood.foldY();
        const float* const sourceX = m_pass.sources.x();
        const float* const sourceY = m_pass.sources.y();
        const std::uint8_t* const sourceSpecies = m_pass.sources.species();
        Vector sumX = hn::Zero(d);
        Vector sumY = hn::Zero(d);
        for (std::size_t j = run.begin; j < run.end; ++j) {
            const Vector dx = CrossesEdge ? imageOffset(sourceX[j], x, run.shiftX, settings.width, foldX)
                                          : hn::Sub(hn::Set(d, sourceX[j]), x);
            const Vector dy = CrossesEdge ? imageOffset(sourceY[j], y, run.shiftY, settings.height, foldY)
                                          : hn::Sub(hn::Set(d, sourceY[j]), y);
            const LaneRules& rules = m_rules[sourceSpecies[j]];
            const Vector squared = hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy));
            const auto inRange =
                hn::And(hn::Ge(squared, nearest), hn::Le(squared, pick(rules.radiusSquared, common.radiusSquared)));
            if constexpr (HWY_TARGET == HWY_SCALAR) {
                if (hn::AllFalse(d, inRange)) {
                    continue;
                }
            }
            const Vector distance = hn::Sqrt(squared);
            const Vector scale = hn::IfThenElseZero(inRange, hn::Div(force(distance, rules, common), distance));
            sumX = hn::Add(sumX, hn::Mul(scale, dx));
            sumY = hn::Add(sumY, hn::Mul(scale, dy));
        }
        totalX = hn::Add(totalX, sumX);
        totalY = hn::Add(totalY, sumY);
    }

    std::array<LaneRules, maxSpecies> m_rules;
    const ForcePass& m_pass;
    std::size_t m_begin;
    Coefficients m_common; ///< The radii, where all pairs in the pass share them.
};

template <Law ForceLaw>
void sumWithLaw(const ForcePass& pass, std::size_t begin, std::span<const CandidateRun> runs, BlockForces& forces) {
    if (pass.settings.radiiDiffer && !pass.onlyPair) {
        Block<ForceLaw, true>(pass, begin).sum(runs, forces);
    } else {
        Block<ForceLaw, false>(pass, begin).sum(runs, forces);
    }
}

std::size_t sumBlock(const ForcePass& pass, int row, std::size_t begin, std::size_t end, BlockForces& forces) {
    const std::size_t count = std::min(hn::Lanes(Floats()), end - begin);
    Neighborhood::Runs storage;
    const auto runs = pass.neighborhood.find(pass.sources, row, pass.moved.column(begin),
                                             pass.moved.column(begin + count - 1), storage);
    switch (pass.settings.law) {
    case Law::Linear:
        sumWithLaw<Law::Linear>(pass, begin, runs, forces);
        break;
    case Law::Exponential:
        sumWithLaw<Law::Exponential>(pass, begin, runs, forces);
        break;
    case Law::Core:
        sumWithLaw<Law::Core>(pass, begin, runs, forces);
        break;
    case Law::Constant:
        sumWithLaw<Law::Constant>(pass, begin, runs, forces);
        break;
    case Law::SoftCore:
        sumWithLaw<Law::SoftCore>(pass, begin, runs, forces);
        break;
    case Law::SoftCoreFlat:
        sumWithLaw<Law::SoftCoreFlat>(pass, begin, runs, forces);
        break;
    }
    return count;
}

} // namespace
} // namespace lifebench::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::particles {

HWY_EXPORT(sumBlock);

std::size_t sumForces(const ForcePass& pass, int row, std::size_t begin, std::size_t end, BlockForces& forces) {
    return HWY_DYNAMIC_DISPATCH(sumBlock)(pass, row, begin, end, forces);
}

std::vector<Coefficients> coefficientsOf(const Settings& settings) {
    // The floor keeps every product in the kernel finite.
    const auto inverse = [](float length) { return 1 / std::max(length, 1e-20F); };
    std::vector<Coefficients> table;
    for (std::uint32_t source = 0; source < settings.species; ++source) {
        for (std::uint32_t moved = 0; moved < settings.species; ++moved) {
            const PairRule& rule = settings.rule({moved, source});
            Coefficients pair{.strength = rule.strength,
                              .radiusSquared = rule.radius * rule.radius,
                              .slope = inverse(rule.radius),
                              .peak = (rule.radius + rule.innerRadius) / 2,
                              .inner = rule.innerRadius,
                              .innerSlope = inverse(rule.innerRadius)};
            if (settings.law == Law::Exponential) {
                pair.slope = inverse(rule.radius * settings.decay);
            } else if (settings.law != Law::Linear) {
                pair.slope = inverse((rule.radius - rule.innerRadius) / 2);
            }
            if (settings.law == Law::SoftCore || settings.law == Law::SoftCoreFlat) {
                pair.innerSlope = coreSoftening * rule.innerRadius / (rule.innerRadius + coreSoftening);
            }
            table.push_back(pair);
        }
    }
    return table;
}

} // namespace lifebench::particles
#endif
