#pragma once

#include "core/lab/experiment/experiment.h"

#include <optional>

namespace lifebench {

QJsonObject experimentToJson(const lab::Experiment& experiment);

/// Throws InputError, naming the part that is wrong. A missing budget is left at 0, and nothing is checked across
/// parts.
lab::Experiment experimentFromJson(const QJsonObject& stored, std::optional<Seed> seed = {});

QByteArray experimentFile(const lab::Experiment& experiment);

} // namespace lifebench
