#pragma once

#include "core/evolution/selection.h"

namespace lifebench::evolution {

/// Gives neighbours with equal `scores` the mean of their weights.
std::vector<double> sharedAmongEquals(std::vector<double> weights, std::span<const double> scores);

/// Each place's chance to be the best of `size` that are drawn from `living`, with replacement.
std::vector<double> tournamentChances(std::size_t living, int size);
ParameterSpec tournamentSizeParameter();

/// What a weight may depend on. All are on the scale of Levels, and count the sound alone.
struct Standing {
    double fitness;
    double best;
    double worst;
    Moments moments;
};

/// A weight for each sound one, and 0 for the unfit. If the best gets no weight, all of the sound get the same.
std::vector<double> weightsByFitness(const Pool& pool, const std::function<double(const Standing&)>& weight);

/// Baker's sampling: one spin of a wheel with evenly spaced pointers gives all parents, which are then shuffled.
void chooseUniversally(std::span<const double> weights, std::span<Origin> children, Random& random);

} // namespace lifebench::evolution
