// Highway's operations, as the kernels use them. Highway includes this once for each instruction set.

#if defined(LIFEBENCH_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_VECTORS_INL_H
#undef LIFEBENCH_VECTORS_INL_H
#else
#define LIFEBENCH_VECTORS_INL_H
#endif

#include <hwy/highway.h>

namespace lifebench::HWY_NAMESPACE {

#if HWY_TARGET & (HWY_SVE | HWY_SVE2 | HWY_SVE_256)

/// Highway's vectors and masks for SVE have no size and no operators, so here each is wrapped in a type that has both.
namespace ops {

using namespace hwy::HWY_NAMESPACE;

template <typename Sized> struct Held {
    Sized raw;
};

using SizedFloats = svfloat32_t __attribute__((arm_sve_vector_bits(__ARM_FEATURE_SVE_BITS)));
using SizedDoubles = svfloat64_t __attribute__((arm_sve_vector_bits(__ARM_FEATURE_SVE_BITS)));
using SizedMask = svbool_t __attribute__((arm_sve_vector_bits(__ARM_FEATURE_SVE_BITS)));

// clang-format off
template <typename Other> HWY_INLINE Other held(Other other) { return other; }
HWY_INLINE Held<SizedFloats> held(svfloat32_t raw) { return {raw}; }
HWY_INLINE Held<SizedDoubles> held(svfloat64_t raw) { return {raw}; }
HWY_INLINE Held<SizedMask> held(svbool_t raw) { return {raw}; }

template <typename Other> HWY_INLINE Other bare(Other other) { return other; }
HWY_INLINE svfloat32_t bare(Held<SizedFloats> vector) { return vector.raw; }
HWY_INLINE svfloat64_t bare(Held<SizedDoubles> vector) { return vector.raw; }
HWY_INLINE svbool_t bare(Held<SizedMask> mask) { return mask.raw; }

template <typename D> using Vec = decltype(held(hwy::HWY_NAMESPACE::Zero(D())));
template <typename D> using Mask = Held<SizedMask>;

#define LIFEBENCH_WRAP(name) \
    HWY_INLINE auto name(auto... all) { return held(hwy::HWY_NAMESPACE::name(bare(all)...)); }
#define LIFEBENCH_WRAP_VOID(name) HWY_INLINE void name(auto... all) { hwy::HWY_NAMESPACE::name(bare(all)...); }
#define LIFEBENCH_OPERATOR(sign, name) \
    template <typename Sized> HWY_INLINE auto operator sign(Held<Sized> a, Held<Sized> b) { return ops::name(a, b); }

LIFEBENCH_WRAP(Abs) LIFEBENCH_WRAP(Add) LIFEBENCH_WRAP(AllFalse) LIFEBENCH_WRAP(AllTrue)
LIFEBENCH_WRAP(And) LIFEBENCH_WRAP(AndNot) LIFEBENCH_WRAP(BitCast) LIFEBENCH_WRAP(Clamp)
LIFEBENCH_WRAP(Compress) LIFEBENCH_WRAP(ConvertTo) LIFEBENCH_WRAP(CopySign) LIFEBENCH_WRAP(CountTrue)
LIFEBENCH_WRAP(DemoteTo) LIFEBENCH_WRAP(Div) LIFEBENCH_WRAP(FirstN) LIFEBENCH_WRAP(Floor)
LIFEBENCH_WRAP(GatherIndex) LIFEBENCH_WRAP(Ge) LIFEBENCH_WRAP(GetLane) LIFEBENCH_WRAP(Gt)
LIFEBENCH_WRAP(IfThenElse) LIFEBENCH_WRAP(IfThenElseZero) LIFEBENCH_WRAP(IfThenZeroElse) LIFEBENCH_WRAP(Le)
LIFEBENCH_WRAP(Load) LIFEBENCH_WRAP(LoadMaskBits) LIFEBENCH_WRAP(LoadU) LIFEBENCH_WRAP(Lt)
LIFEBENCH_WRAP(Max) LIFEBENCH_WRAP(MaxOfLanes) LIFEBENCH_WRAP(Min) LIFEBENCH_WRAP(MinOfLanes)
LIFEBENCH_WRAP(Mul) LIFEBENCH_WRAP(Ne) LIFEBENCH_WRAP(Neg) LIFEBENCH_WRAP(PromoteTo)
LIFEBENCH_WRAP(RebindMask) LIFEBENCH_WRAP(Set) LIFEBENCH_WRAP(Sqrt) LIFEBENCH_WRAP(StoreMaskBits)
LIFEBENCH_WRAP(Sub) LIFEBENCH_WRAP(TableLookupLanes) LIFEBENCH_WRAP(Zero)
LIFEBENCH_WRAP_VOID(Store) LIFEBENCH_WRAP_VOID(StoreU)
LIFEBENCH_OPERATOR(+, Add) LIFEBENCH_OPERATOR(-, Sub) LIFEBENCH_OPERATOR(*, Mul) LIFEBENCH_OPERATOR(/, Div)
LIFEBENCH_OPERATOR(<, Lt) LIFEBENCH_OPERATOR(>, Gt)
// clang-format on

} // namespace ops

#else

namespace ops = hwy::HWY_NAMESPACE;

#endif

} // namespace lifebench::HWY_NAMESPACE

#endif
