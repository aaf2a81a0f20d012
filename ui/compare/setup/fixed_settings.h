#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// What the arms of an experiment have in common. The experiment need not have passed its check.
struct FixedSettings {
    explicit FixedSettings(const Experiment& experiment);

    QStringList variedKeys;           ///< Those that every arm sets for itself.
    std::vector<Parameters> variants; ///< Those of the first arms, which tell what else has an effect.
    QString unusual;                  ///< The fixed settings that are not the model's defaults, in a few words.
};

} // namespace lifebench::lab
