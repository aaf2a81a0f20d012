#pragma once

#include "core/statistics/ordering.h"

namespace lifebench::lab {

/// Vargha and Delaney's A12: the chance that a value of a is above one of b, with a 95 % interval.
struct EffectSize {
    double a12 = 0.5;
    double low = 0.5;
    double high = 0.5;
};

// Neither sample may be empty, and when `paired` they are equally long.

/// By a bootstrap with a fixed seed, which resamples whole pairs when `paired`.
EffectSize effectSize(Sample a, Sample b, bool paired);

/// By DeLong's variance, on the scale of log odds. It is a thousand times quicker, and as good for large samples.
EffectSize effectSizeByVariance(Sample a, Sample b, bool paired);

} // namespace lifebench::lab
