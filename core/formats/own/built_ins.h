#pragma once

#include "core/lab/experiment/experiment.h"

#include <optional>

namespace lifebench {

/// A heading of resources/presets/index.txt, with the presets under it.
struct PresetGroup {
    QString heading; ///< In English. See shownText.
    QStringList names;
};

const std::vector<PresetGroup>& builtInGroups();

/// The names of the presets that ship with the program, in the order in which they are offered.
const QStringList& builtInNames();

/// Whether that built-in preset is there to be tried, as its notes say.
bool isLesson(const QString& name);

/// `seed` replaces the preset's own before anything is drawn from it.
Preset builtInPreset(const QString& name, std::optional<Seed> seed = {});

/// The experiments that ship with the program, in the order in which they are offered.
const std::vector<lab::Experiment>& readyStudies();

/// A preset's name or notes for display: translated if they are the program's own, and otherwise as they are.
/// Presets and files always hold the English.
QString shownText(const QString& stored);

} // namespace lifebench
