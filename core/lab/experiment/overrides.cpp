#include "core/lab/experiment/overrides.h"

namespace lifebench::lab {

QStringList overriddenByArms(const Experiment& experiment, const Changes& changes) {
    QStringList addresses;
    for (const Change& change : changes) {
        const auto replacesIt = [&](const Level& level) {
            return std::any_of(level.changes.begin(), level.changes.end(), [&](const Change& own) {
                return own.address() == change.address() || own.address() == change.key;
            });
        };
        if (std::any_of(experiment.factors.begin(), experiment.factors.end(), [&](const Factor& factor) {
                // The first of the listed panels only repeats the preset.
                const bool isOfPanels = factor.key.isEmpty() && &factor != &experiment.factors.front();
                return !isOfPanels && std::all_of(factor.levels.begin(), factor.levels.end(), replacesIt);
            })) {
            addresses << change.address();
        }
    }
    addresses.removeDuplicates();
    return addresses;
}

} // namespace lifebench::lab
