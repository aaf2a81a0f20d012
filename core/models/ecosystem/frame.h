#pragma once

#include "core/models/ecosystem/census.h"
#include "core/models/ecosystem/meadow.h"

#include <memory>

namespace lifebench::ecosystem {

struct EcosystemFrame : Frame {
    struct Dot {
        float x;
        float y;
        std::uint32_t kind;
    };

    struct Wound {
        forces::Point<2> mouth;
        forces::Point<2> victim;
    };

    /// One cell of the meadow, or in a huge world one from each square of them.
    struct Patch {
        std::uint8_t food; ///< 255 is full.
        Ground ground;
    };

    [[nodiscard]] forces::Torus torus() const { return {{width, height}, true}; }

    float width = 0;
    float height = 0;
    Step age = 0;                    ///< The steps that the world has taken.
    std::vector<Organism> organisms; ///< By rising id.
    std::vector<Dot> dots;           ///< Organism by organism.
    std::vector<Wound> bites;        ///< Of the last step.
    int patchColumns = 0;
    std::vector<Patch> patches;
    std::shared_ptr<const Census> census;
    std::optional<Step> releaseStep; ///< When the latest design was first released.
    bool birthsStopped = false;      ///< In the last step.
    bool metLimit = false;           ///< In any step.
};

} // namespace lifebench::ecosystem
