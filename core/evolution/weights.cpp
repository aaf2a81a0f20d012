#include "core/evolution/weights.h"
#include "core/evolution/keys.h"

#include <algorithm>
#include <numeric>

namespace lifebench::evolution {

std::vector<double> sharedAmongEquals(std::vector<double> weights, std::span<const double> scores) {
    for (std::size_t first = 0, end = 0; first < weights.size(); first = end) {
        double sum = 0;
        for (; end < weights.size() && scores[end] == scores[first]; ++end) {
            sum += weights[end];
        }
        std::ranges::fill(std::span(weights).subspan(first, end - first), sum / static_cast<double>(end - first));
    }
    return weights;
}

std::vector<double> tournamentChances(std::size_t living, int size) {
    std::vector<double> chances(living);
    double noneAbove = 1;
    for (std::size_t left = living; double& chance : chances) {
        const double allBelow = portable::pow(static_cast<double>(--left) / static_cast<double>(living), size);
        chance = noneAbove - allBelow;
        noneAbove = allBelow;
    }
    return chances;
}

ParameterSpec tournamentSizeParameter() {
    return {.key = keys::tournamentSize,
            .label = {QT_TRANSLATE_NOOP("Label", "Tournament size")},
            .help = {QT_TRANSLATE_NOOP("Label", "Each parent is the best of this many, drawn at random.")},
            .type = ValueType::Integer,
            .minimum = 1,
            .maximum = 1000,
            .defaultValue = 2.0,
            .tuning = tunedOver(2, 32, Spacing::Logarithmic)};
}

std::vector<double> weightsByFitness(const Pool& pool, const std::function<double(const Standing&)>& weight) {
    std::vector<double> weights = Levels(std::span(pool.fitness).first(pool.eligible())).values;
    Standing standing{weights.front(), weights.front(), weights.back(), Moments::of(weights)};
    const bool even = standing.moments.deviation == 0 || weight(standing) <= 0;
    for (double& each : weights) {
        standing.fitness = each;
        each = even ? 1 : weight(standing);
    }
    weights.resize(pool.size());
    return weights;
}

void chooseUniversally(std::span<const double> weights, std::span<Origin> children, Random& random) {
    std::vector<std::size_t> parents;
    for (const Origin& child : children) {
        parents.resize(parents.size() + child.parentCount);
    }
    std::vector<double> wheel(weights.size());
    std::partial_sum(weights.begin(), weights.end(), wheel.begin());
    double pointer = random.uniform();
    for (std::size_t place = 0; std::size_t & parent : parents) {
        const double at = pointer++ / static_cast<double>(parents.size()) * wheel.back();
        while (wheel[place] <= at && wheel[place] < wheel.back()) {
            ++place;
        }
        parent = place;
    }
    random.shuffle(parents);
    for (auto next = parents.begin(); Origin & child : children) {
        for (std::size_t& place : std::span(child.places).first(child.parentCount)) {
            place = *next++;
        }
    }
}

} // namespace lifebench::evolution
