#pragma once

// The presets of Sandbox Science's Particle Life, whose engines have the core law with radii per pair.

#include "core/formats/own/opened.h"
#include "core/formats/peers/export_formats.h"

namespace lifebench {

bool isSandboxScience(const QJsonObject& file);

/// Any of its sections may be missing. Throws InputError, naming the key.
Opened importSandboxScience(const QJsonObject& file, Seed seed);

Exported exportSandboxScience(const ExportSource& source);

} // namespace lifebench
