#pragma once

#include "core/lab/experiment/run_result.h"

namespace lifebench::lab {

/// Identifies all that the runs of an arm depend on, apart from their seeds: model, parameters, budget, audit,
/// tests and engine. Defaults play no part. It holds within one release, so a stored result also carries its settings.
QString fingerprintOf(const Experiment& experiment, std::size_t arm);
/// The same with these in place of an arm's parameters.
QString fingerprintOf(const Experiment& experiment, const QJsonObject& parameters);

/// The first parameter that makes other runs of two arms with the same label, in experiments on one model. May be
/// empty.
QString differingParameter(const Experiment& first, const Experiment& second);

/// For each arm of one experiment, an arm of the other that has the same runs, if there is one.
std::vector<std::optional<std::size_t>> armsIn(const Experiment& from, const Experiment& to);

/// For each arm of one experiment, whether the other has it too.
std::vector<bool> armsKept(const Experiment& from, const Experiment& to);

/// Whether every run of `narrower` is a run of `wider`.
bool extends(const Experiment& wider, const Experiment& narrower);

} // namespace lifebench::lab
