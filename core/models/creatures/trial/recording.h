#pragma once

#include "core/models/creatures/trial/trial.h"

namespace lifebench::creatures {

/// The trial that gave a body its score, pose by pose. Where there are several courses, it is that on the first.
struct Recording {
    struct Pose {
        Body::PerJoint x;
        Body::PerJoint y;
        double phase;
        double distance;
    };

    Recording(Genome recorded, Conditions under);

    /// A broken body stays in its last sound pose, with a distance of 0.
    [[nodiscard]] const Pose& poseAt(double seconds) const;

    [[nodiscard]] bool touchesGround(const Pose& pose, std::size_t joint) const;

    Genome genome;
    Conditions conditions;
    Score score; ///< With its gait.
    std::vector<Pose> poses;

private:
    void record(int substeps);
};

} // namespace lifebench::creatures
