#pragma once

#include "core/models/creatures/mechanics/genome.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lifebench::creatures {

QJsonObject genomeToJson(const Genome& genome);

/// A body that can be drawn and edited: its genes are in range and its muscles end on joints, but it may still be
/// invalid. Throws InputError, naming the gene.
Genome draftFromJson(const QJsonObject& object);

/// Throws InputError, naming the body and the rule, unless there is at least one and all are valid.
std::vector<Genome> genomesFromJson(const QJsonArray& entries);

} // namespace lifebench::creatures
