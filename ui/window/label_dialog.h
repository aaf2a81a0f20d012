#pragma once

#include "core/run/preset.h"

class QWidget;

namespace lifebench {

/// `preset` with the name and notes that the user gives it. Empty if they cancel.
std::optional<Preset> askForLabels(QWidget* parent, const QString& title, Preset preset);

} // namespace lifebench
