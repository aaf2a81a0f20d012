#pragma once

#include "core/evolution/survival.h"

namespace lifebench::evolution {

/// The best `survivors(living)` go on, and children take the other places.
std::unique_ptr<Survival> keepingBest(std::function<std::size_t(std::size_t living)> survivors);

SurvivalScheme noneScheme();
SurvivalScheme eliteScheme();
SurvivalScheme plusScheme();
SurvivalScheme commaScheme();
SurvivalScheme steadyStateScheme();
SurvivalScheme crowdingScheme();
SurvivalScheme ageFitnessScheme();

inline const std::vector<SurvivalScheme>& survivalSchemes() {
    static const std::vector<SurvivalScheme> schemes{
        noneScheme(),        eliteScheme(),    plusScheme(),       commaScheme(),
        steadyStateScheme(), crowdingScheme(), ageFitnessScheme(),
    };
    return schemes;
}

} // namespace lifebench::evolution
