#pragma once

#include "core/models/creatures/mechanics/body.h"

#include <cstdint>
#include <memory>
#include <span>

namespace lifebench::creatures {

class Terrain;

/// Twice as many floats as doubles fit in a vector.
enum class Arithmetic : std::uint8_t { Single, Double };

/// What surrounds a body, by which laws it moves, and how finely time is cut.
struct Physics {
    bool isStrict = false;
    double timeStep = baseTimeStep;
    double gravityX = 0;
    double gravityY = 0;
    bool hasGround = true;
    double groundFactor = 1;
    bool hasDrag = false;
    bool selfCollision = true;
    bool keepsTally = false;

    // Of the original physics.
    double damping = 0.1; ///< The share of its velocity that a joint loses each second.
    double grip = 200;    ///< In N: the friction that needs no weight.

    // Of strict physics.
    Arithmetic arithmetic = Arithmetic::Double;
    double muscleSpeed = 2;
    const Terrain* terrain = nullptr; ///< Null for level ground.
};

/// The steps from `first` up to `end`. With `holdsMuscles`, no muscle ever switches.
struct StepSpan {
    int first;
    int end;
    bool holdsMuscles = false;
};

/// A body under way. Once it is no longer sound, the rest of it means nothing.
struct Runner {
    Body body;
    const Genome* genome;
    bool sound = true;
};

/// Valid bodies that move at once, each in a lane of the processor's vectors. No bit of a body's course depends on the
/// instruction set, on the rest of its batch, or on how the steps are cut into spans.
class SimdBatch {
public:
    /// How many bodies a batch can have under the present instruction set.
    static std::size_t width(const Physics& physics);

    /// Bodies of like shape waste the least work. A terrain must outlive the batch.
    static std::unique_ptr<SimdBatch> of(std::span<const Runner> runners, const Physics& physics);

    virtual ~SimdBatch() = default;

    virtual void advance(StepSpan steps) = 0;

    /// Stops every joint, and clears the tallies.
    virtual void halt() = 0;

    /// Brings the runners that it was made from up to date.
    virtual void report(std::span<Runner> runners) const = 0;

private:
    static std::unique_ptr<SimdBatch> original(std::span<const Runner> runners, const Physics& physics);
    static std::unique_ptr<SimdBatch> strictSingle(std::span<const Runner> runners, const Physics& physics);
    static std::unique_ptr<SimdBatch> strictDouble(std::span<const Runner> runners, const Physics& physics);
};

inline std::unique_ptr<SimdBatch> SimdBatch::of(std::span<const Runner> runners, const Physics& physics) {
    if (!physics.isStrict) {
        return original(runners, physics);
    }
    return physics.arithmetic == Arithmetic::Single ? strictSingle(runners, physics) : strictDouble(runners, physics);
}

} // namespace lifebench::creatures
