#pragma once

#include "core/evolution/algorithms/genetic.h"
#include "core/models/floys/flock.h"
#include "core/parameters/changes.h"

namespace lifebench::floys {

/// The parameters in the form that a step reads.
struct FlockSettings {
    explicit FlockSettings(const Parameters& parameters);

    bool article;
    bool evolving;
    std::size_t dimensions;
    Vector size;
    std::size_t neighbors;
    double freeWill;
    Traits traits;
    float localEnergy;
    float strangerEnergy;
    int sampleInterval;

    int generationSteps;
    double energyWeight;
    double safetyWeight;
    double mutationRate;
    bool diagnoses;
    evolution::GeneticAlgorithm algorithm;
};

/// One row of the Behavior button's table.
struct Behavior {
    Label name;
    Changes changes;
};

const std::vector<Behavior>& behaviors();

} // namespace lifebench::floys
