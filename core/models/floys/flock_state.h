#pragma once

#include "core/models/floys/flock_settings.h"

namespace lifebench::floys {

Flock startingFlock(const Parameters& parameters, Seed seed);

QByteArray packFlock(const Flock& flock);

/// Throws InputError unless the bytes are a flock that fits these settings.
Flock unpackFlock(QByteArrayView bytes, const FlockSettings& settings);
/// The same with the diagnostics, in tagged sections.
QByteArray savedState(const Flock& flock);
Flock flockFromState(const QByteArray& state, const FlockSettings& settings);

/// The columns that a table may have beside the required ones: neighbours, the third axis, and genes.
QStringList optionalFlockColumns(const FlockSettings& settings);

DataTable flockToTable(const Flock& flock, const FlockSettings& settings);

/// Missing neighbours and genes are drawn at random. Throws InputError, naming the Floy.
Flock flockFromTable(const DataTable& table, const FlockSettings& settings);

} // namespace lifebench::floys
