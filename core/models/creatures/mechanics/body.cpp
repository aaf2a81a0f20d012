#include "core/models/creatures/mechanics/body.h"

#include <cmath>
#include <numeric>

namespace lifebench::creatures {

double dampingOf(const Muscle& muscle) {
    return std::sqrt(muscle.stiffness * jointMass / 2);
}

Body::Body(const Genome& genome, double lift) : jointCount(genome.joints.size()) {
    double sumX = 0;
    double lowest = positionRange.high;
    for (const Joint& joint : genome.joints) {
        sumX += joint.x;
        lowest = std::min(lowest, joint.y);
    }
    for (std::size_t index = 0; index < jointCount; ++index) {
        x[index] = genome.joints[index].x - sumX / static_cast<double>(jointCount);
        y[index] = genome.joints[index].y - lowest + jointRadius + lift;
    }
}

double Body::meanX() const {
    return std::accumulate(x.begin(), x.begin() + static_cast<std::ptrdiff_t>(jointCount), 0.0) /
           static_cast<double>(jointCount);
}

} // namespace lifebench::creatures
