#include "core/evolution/evaluation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace lifebench::evolution {

double distanceBetween(const Descriptor& a, const Descriptor& b) {
    int differing = 0;
    for (std::size_t word = 0; word < a.bits.size(); ++word) {
        differing += std::popcount(a.bits[word] ^ b.bits[word]);
    }
    double squares = 0;
    for (std::size_t axis = 0; axis < a.reals.size(); ++axis) {
        squares += (a.reals[axis] - b.reals[axis]) * (a.reals[axis] - b.reals[axis]);
    }
    return differing + std::sqrt(squares);
}

std::vector<std::size_t> ranking(std::span<const double> fitness) {
    std::vector<std::size_t> order(fitness.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return fitness[a] > fitness[b]; });
    return order;
}

Levels::Levels(std::span<const double> fitness) : values(fitness.size()) {
    double worst = -unfit;
    double best = unfit;
    for (const double each : fitness) {
        worst = each == unfit ? worst : std::min(worst, each);
        best = std::max(best, each);
    }
    if (best == unfit) {
        return;
    }
    int exponent = 0;
    std::frexp(std::max(-worst, best), &exponent);
    scale = std::ldexp(1.0, -std::clamp(exponent, -1000, 1000));
    std::transform(fitness.begin(), fitness.end(), values.begin(),
                   [&](double each) { return std::max(each, worst) * scale; });
}

Moments Moments::of(std::span<const double> values) {
    if (values.empty()) {
        return {};
    }
    const auto count = static_cast<double>(values.size());
    double offset = 0;
    for (const double value : values) {
        offset += value - values.front();
    }
    const double mean = values.front() + offset / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, std::sqrt(squares / count)};
}

} // namespace lifebench::evolution
