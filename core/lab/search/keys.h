#pragma once

#include "core/parameters/key.h"

namespace lifebench::search::keys {

constexpr Key<int> candidates{"candidates"};
constexpr Key<int> columns{"columns"};
constexpr Key<int> confirmSteps{"confirm_steps"};
constexpr Key<int> evaluations{"evaluations"};
constexpr Key<double> fading{"fading"};
constexpr Key<int> keep{"keep"};
constexpr Key<int> maxParticles{"max_particles"};
constexpr Key<double> mutation{"mutation"};
constexpr Key<double> mutationScale{"mutation_scale"};
constexpr Key<double> qdOffset{"qd_offset"};
constexpr Key<int> rows{"rows"};
constexpr Key<int> steps{"steps"};
constexpr Key<bool> thorough{"thorough"};
constexpr Key<int> tournamentSize{"tournament_size"};
constexpr Key<double> variety{"variety"};
constexpr Key<bool> wholeRanges{"whole_ranges"};
constexpr Key<Choice> xAxis{"x_axis"};
constexpr Key<Choice> yAxis{"y_axis"};

} // namespace lifebench::search::keys
