#pragma once

#include "core/formats/own/migration.h"
#include "core/run/preset.h"

#include <optional>

namespace lifebench {

/// Checks `format` and `version`, and returns `kind`; when that is missing, the content decides.
QString envelopeKind(const QJsonObject& file);

/// Reads the part that every kind of file shares. `extraKeys` are those that its kind adds.
/// `seed` replaces the file's before anything is drawn from it.
Preset presetFromJson(const QJsonObject& stored, const QStringList& extraKeys = {}, std::optional<Seed> seed = {});

QJsonObject presetToJson(const Preset& preset, const QString& kind);

/// The text of a file, with its keys in reading order.
QByteArray formatEnvelope(const QJsonObject& file, const Model& model);

/// The preset's parameters go with the genomes, so that they are scored as they were at home.
QByteArray genomesFile(const Preset& preset, const QJsonArray& genomes);

inline QByteArray presetFile(const Preset& preset) {
    return formatEnvelope(presetToJson(preset, QStringLiteral("preset")), *preset.model);
}

} // namespace lifebench
