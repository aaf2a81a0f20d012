#include "core/lab/experiment/size_limits.h"

#include "core/text/number_text.h"

namespace lifebench::lab {

void requireModestSize(double arms, int repeats, int tuningRuns, double tests) {
    constexpr int mostTests = 1000;
    if (arms * repeats > maxRuns) {
        throw InputError(
            Core::tr("the experiment would have %1 runs (%2 arms x %3 repeats), but at most %4 are allowed")
                .arg(formatNumber(arms * repeats), formatNumber(arms))
                .arg(repeats)
                .arg(maxRuns));
    }
    if (arms * tuningRuns > maxRuns) {
        throw InputError(Core::tr("tuning would take more than %1 runs").arg(maxRuns));
    }
    if (tests > mostTests) {
        throw InputError(Core::tr("each champion would have %1 tests, but at most %2 are allowed")
                             .arg(formatNumber(tests))
                             .arg(mostTests));
    }
}

void requireModestSize(const Experiment& experiment) {
    requireModestSize(combinationsOf(experiment.factors), experiment.mostRepeats(), experiment.tuning.runs,
                      combinationsOf(experiment.tests));
}

double combinationsOf(const std::vector<Factor>& factors) {
    double count = 1;
    for (const Factor& factor : factors) {
        count *= static_cast<double>(factor.levels.size());
    }
    return count;
}

} // namespace lifebench::lab
