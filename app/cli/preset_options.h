#pragma once

#include "app/command_line.h"
#include "core/formats/open.h"

namespace lifebench {

/// PRESET, `--seed`, `--set`, `--matrix` and `--threads`, followed by a verb's own options.
std::vector<Option> withPresetOptions(const std::vector<Option>& own);

/// What `--set` asks for.
Changes settingsFrom(const Arguments& arguments, const Model& model);
QString hasNoEffect(const QString& key);

/// A setting that a preset ignores may still count in the arms that are made from it.
enum class Use : std::uint8_t { AsItIs, UnderArms };

/// Opens PRESET with `--seed`, `--matrix` and `--set` applied to its `preset`, and prints its notices.
Opened openFromArguments(const Arguments& arguments, Use use = Use::AsItIs);

/// A key that the flags changed and that cannot change in `opened.run`, or nothing.
QString restartingKey(const Opened& opened);

/// Runs `work` on as many threads as `--threads` asks for.
void withThreadsFrom(const Arguments& arguments, const std::function<void()>& work);

/// Checks, before any long work, that each of these options that was given names its own writable file.
void checkOutputs(const Arguments& arguments, const QStringList& names);

/// Throws InputError if one of these options would write something else over the file given as PRESET.
void protectInput(const Arguments& arguments, const QStringList& outputs);

} // namespace lifebench
