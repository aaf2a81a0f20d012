#pragma once

#include "core/evolution/diagnostics.h"
#include "core/evolution/selection_preview.h"
#include "core/models/floys/floy_genes.h"
#include "core/run/simulation.h"

#include <span>

namespace lifebench::floys {

constexpr int maxCount = 1'000'000;
constexpr int maxNeighbors = 50;

using Vector = std::array<float, 3>; ///< z stays 0 in a flat world.
using FloyId = std::uint32_t;

enum class Role : std::uint32_t { Local, Stranger, Defeated };

struct Floy {
    Vector position{};
    Role role = Role::Local; ///< One that was defeated is a local in all but its colour.
    Vector velocity{};
    float energy = 0;

    [[nodiscard]] bool isStranger() const { return role == Role::Stranger; }
};

/// A local's genome and where it came from, with what it has earned in this generation.
struct Heredity {
    Genes genes{};
    std::array<Genes, 2> parentGenes{};
    std::array<std::int32_t, 2> parents{-1, -1}; ///< The Floys that carried them; -1 for a random genome.
    std::int32_t bites = 0;
    double energy = 0;
    double safety = 0;
};

/// How the last whole generation did.
struct GenerationScores {
    double bites = 0;
    double energy = 0; ///< The mean of the locals' raw scores.
    double safety = 0; ///< The same, per step.
    double bestFitness = 0;
};

struct Flock {
    std::vector<Floy> floys; ///< By id. In an evolving flock the stranger is the last.
    std::size_t slotsEach = 0;
    std::vector<FloyId> slots; ///< Each Floy's neighbours.

    std::vector<Heredity> heredity; ///< One for each local, if the flock evolves.
    std::int64_t generation = 0;
    std::int64_t evaluations = 0;
    std::int64_t stepsInGeneration = 0;
    std::int64_t draws = 0; ///< Numbers the random streams of entries, breeding and scrambling.
    GenerationScores tally;
    evolution::Diagnostics diagnostics{};
    double bestShare = 0; ///< With diagnostics, the share that has the genes of the last generation's best.
    /// For each local, a number for the founder of its line. It is only shown, so it is no part of a hash.
    std::vector<std::uint32_t> families{};

    [[nodiscard]] std::span<FloyId> slotsOf(std::size_t id) {
        return std::span(slots).subspan(id * slotsEach, slotsEach);
    }
    [[nodiscard]] std::span<const FloyId> slotsOf(std::size_t id) const {
        return std::span(slots).subspan(id * slotsEach, slotsEach);
    }
};

struct FlockSettings;

struct FlockFrame : Frame, evolution::PreviewsSelection {
    Vector size{};             ///< Its depth is 0 in a flat world.
    float strangerEnergy = 0;  ///< What a stranger enters with.
    std::int64_t wallHits = 0; ///< So far; only its rising matters.
    Flock flock;
    std::shared_ptr<const FlockSettings> settings;
    Seed seed = 0;

    /// What breeding would do now, on the scores so far.
    [[nodiscard]] evolution::SelectionPreview selectionPreview(const Interrupt& interrupt) const override;
};

/// The first key of each of the model's random streams. The values are part of every result.
enum Stream : std::uint8_t { StartStream = 1, SlotStream, FreeWillStream, DrawStream };

} // namespace lifebench::floys
