#include "ui/lab/arm_colors.h"

#include "ui/charts/figure.h"
#include "ui/widgets/colors.h"

namespace lifebench::lab {

std::optional<std::size_t> sweptFactor(const Experiment& experiment) {
    const std::vector<Factor>& factors = experiment.factors;
    if (factors.size() > 2 || std::count_if(factors.begin(), factors.end(), std::mem_fn(&Factor::isNumeric)) != 1) {
        return std::nullopt;
    }
    return factors.front().isNumeric() ? 0 : 1;
}

QColor armColor(const Experiment& experiment, std::size_t arm) {
    const std::optional<std::size_t> swept = sweptFactor(experiment);
    if (!swept || experiment.factors.size() == 1) {
        return seriesColor(arm);
    }
    // Any further, and the ends would fade into a light or a dark ground.
    constexpr float widestShade = 0.35F;
    const Factor& numbers = experiment.factors[*swept];
    const double own = numbers.number(experiment.levelOf(arm, *swept));
    float shade = 0;
    for (std::size_t level = 0; level < numbers.levels.size(); ++level) {
        shade += (numbers.number(level) < own ? 1.0F : 0.0F) - (numbers.number(level) > own ? 1.0F : 0.0F);
    }
    shade *= widestShade / std::max(1.0F, static_cast<float>(numbers.levels.size() - 1));
    return blended(seriesColor(experiment.levelOf(arm, 1 - *swept)), shade > 0 ? Qt::black : Qt::white,
                   std::abs(shade));
}

} // namespace lifebench::lab
