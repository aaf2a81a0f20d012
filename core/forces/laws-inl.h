// The force laws in vector form. Highway includes this once for each instruction set.

#if defined(LIFEBENCH_LAWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_LAWS_INL_H
#undef LIFEBENCH_LAWS_INL_H
#else
#define LIFEBENCH_LAWS_INL_H
#endif

#include "core/forces/block-inl.h"
#include "core/forces/coefficients.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::forces::HWY_NAMESPACE {

/// exp(-t) for t >= 0, to about 2e-7. Past t = 60 it stays there, clear of the slow subnormal numbers.
HWY_INLINE Vector expOfMinus(Vector t) {
    const Vector halvings = hn::Mul(hn::Min(t, all(60)), all(1.44269504F));
    const auto whole = hn::ConvertTo(Integers(), hn::Add(halvings, all(0.5F)));
    const Vector rest = hn::Sub(hn::ConvertTo(Floats(), whole), halvings);
    // The Taylor series of 2^rest, for rest within plus or minus a half.
    Vector power = all(1.54035304e-4F);
    for (const float term : {1.33335581e-3F, 9.61812911e-3F, 5.55041087e-2F, 0.240226507F, 0.693147181F, 1.0F}) {
        power = hn::Add(hn::Mul(power, rest), all(term));
    }
    return hn::Mul(power, hn::BitCast(Floats(), hn::ShiftLeft<23>(hn::Sub(hn::Set(Integers(), 127), whole))));
}

/// Whether forceTimesQ reads this term under this law.
constexpr bool lawReads(Law law, Coefficients::Term term) {
    const bool tent = law == Law::Core || law == Law::SoftCore;
    const bool soft = law == Law::SoftCore || law == Law::SoftCoreFlat;
    const std::array<bool, Coefficients::TermCount> reads{true,
                                                          tent || law == Law::Linear,
                                                          tent || soft,
                                                          tent,
                                                          soft,
                                                          law == Law::Exponential,
                                                          !tent && law != Law::Linear,
                                                          law == Law::SoftCoreFlat};
    return reads[term];
}

/// The force at a squared distance, times `q`; see Coefficients. `term` gives each coefficient for each lane.
template <Law ForceLaw, typename Terms> HWY_INLINE Vector forceTimesQ(Vector squared, Vector q, const Terms& term) {
    using enum Coefficients::Term;
    const Vector zero = hn::Zero(Floats());
    if constexpr (ForceLaw == Law::Linear) {
        return hn::Mul(term(Strength), hn::Max(hn::Sub(q, term(Outer)), zero));
    } else if constexpr (ForceLaw == Law::Constant || ForceLaw == Law::Exponential) {
        const Vector flat = hn::IfThenElseZero(hn::Le(squared, term(RadiusSquared)), hn::Mul(term(Strength), q));
        return ForceLaw == Law::Constant ? flat : hn::Mul(flat, expOfMinus(hn::Mul(hn::Mul(squared, q), term(Decay))));
    } else {
        const Vector core = hn::Sub(term(Inner), q);
        Vector repulsion = core;
        if constexpr (ForceLaw != Law::Core) {
            const Vector softened = hn::Add(hn::Mul(squared, q), all(static_cast<float>(coreSoftening * inverseScale)));
            repulsion = hn::Mul(core, hn::Div(term(Softness), softened));
        }
        if constexpr (ForceLaw == Law::SoftCoreFlat) {
            const Vector flat = hn::IfThenElseZero(hn::Le(squared, term(RadiusSquared)), hn::Mul(term(Strength), q));
            return hn::IfThenElse(hn::Le(squared, term(InnerSquared)), repulsion, flat);
        } else {
            const Vector tent = hn::Max(hn::Min(hn::Mul(core, term(Rise)), hn::Sub(q, term(Outer))), zero);
            return hn::IfThenElse(hn::Ge(core, zero), hn::Mul(term(Strength), tent), repulsion);
        }
    }
}

} // namespace lifebench::forces::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
