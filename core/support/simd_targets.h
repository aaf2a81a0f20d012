#pragma once

// Chooses the instruction sets that the kernels are compiled for, so it comes before Highway's headers.
//
// The kernels keep vectors in arrays and objects, where those of SVE can stand only if the build fixes their size.
// Any other build for ARM64 uses NEON, which every such processor has.

#if defined(__ARM_FEATURE_SVE_BITS) && (__ARM_FEATURE_SVE_BITS == 256 || __ARM_FEATURE_SVE_BITS == 512)
#define HWY_COMPILE_ONLY_STATIC
#else
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif
