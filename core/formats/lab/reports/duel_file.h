#pragma once

#include "core/formats/own/opened.h"
#include "core/lab/duel/duel.h"

namespace lifebench {

/// The population of a saved run, a genome file or a preset: as it stands, or else at `step`.
/// Throws InputError unless it is an ecosystem's.
lab::Duelist duelistOf(const Opened& opened, std::optional<Step> step = {});

/// `share`, `interval` and `shares`; the same for the `control`; and the `verdict`.
QByteArray duelJson(const lab::DuelResult& result, const lab::DuelOptions& options);

} // namespace lifebench
