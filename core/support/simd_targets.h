#pragma once

// Chooses the instruction sets that the kernels are compiled for, so it comes before Highway's headers.
//
// On ARM64 there is just one. The kernels keep vectors in arrays and objects, where those of SVE can stand only if the
// build fixes their size. Any other build uses NEON, which every such processor has.

#ifdef __aarch64__

#define HWY_COMPILE_ONLY_STATIC
#if !defined(__ARM_FEATURE_SVE_BITS) || (__ARM_FEATURE_SVE_BITS != 256 && __ARM_FEATURE_SVE_BITS != 512)
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif

// Highway would still mark its functions with processor options, and GCC then refuses to inline them into the
// constructors that it writes itself.
#include <hwy/detect_targets.h>
#undef HWY_HAVE_RUNTIME_DISPATCH
#define HWY_HAVE_RUNTIME_DISPATCH 0

#endif
