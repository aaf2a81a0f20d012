#pragma once

#include "core/evolution/selection.h"

namespace lifebench::evolution {

SelectionMethod topHalfMethod();
SelectionMethod tournamentMethod();
SelectionMethod rouletteMethod();
SelectionMethod linearRankMethod();
SelectionMethod randomParentsMethod();
SelectionMethod randomSearchMethod();
SelectionMethod truncationMethod();
SelectionMethod proportionalMethod();
SelectionMethod sigmaScalingMethod();
SelectionMethod boltzmannMethod();
SelectionMethod exponentialRankMethod();
SelectionMethod lexicaseMethod();
SelectionMethod noveltyMethod();

/// It stands for any function of the user's, and is not among those that are offered. See foreignNameIn.
const SelectionMethod& foreignSelectionMethod();

inline const std::vector<SelectionMethod>& selectionMethods() {
    static const std::vector<SelectionMethod> methods{
        topHalfMethod(),         tournamentMethod(), rouletteMethod(),     linearRankMethod(),   randomParentsMethod(),
        randomSearchMethod(),    truncationMethod(), proportionalMethod(), sigmaScalingMethod(), boltzmannMethod(),
        exponentialRankMethod(), lexicaseMethod(),   noveltyMethod(),
    };
    return methods;
}

} // namespace lifebench::evolution
