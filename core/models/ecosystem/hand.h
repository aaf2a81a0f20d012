#pragma once

#include "core/models/ecosystem/world.h"

namespace lifebench::ecosystem {

constexpr double widestBrush = 1000;
constexpr int mostFounders = 100'000;

/// What a brush does to the cells under it.
enum class Paint : std::uint8_t { Food, NoFood, RichGround, UsualGround, BarrenGround };

/// What can be done to an ecosystem from outside.
namespace deeds {

/// `continues` marks all but the first of one drag.
Event paint(Paint paint, const Place& center, double radius, bool continues);
/// Brings so many of each genome to random places.
Event release(const std::vector<Genome>& genomes, int copies);
/// Brings so many founders with random genomes.
Event sow(int count);
/// Puts the entries of a genome file in place of all organisms.
Event replace(const QJsonArray& genomes);

/// Throws InputError, having changed nothing, unless the event is one of these or an inverse, and can be done.
void carryOut(const Event& event, World& world);

/// What takes back an event other than a replacement, which is about to be done to this world.
Event inverseOf(const Event& event, const World& world);

/// Whether it brings organisms or takes them away.
bool changesPopulation(const Event& event);

/// As Model::describe.
QString describe(const Event& event);

} // namespace deeds

} // namespace lifebench::ecosystem
