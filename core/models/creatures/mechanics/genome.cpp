#include "core/models/creatures/mechanics/genome.h"

#include <cmath>
#include <numeric>

namespace lifebench::creatures {

const Muscle* Genome::muscleBetween(std::size_t a, std::size_t b) const {
    const auto found = std::find_if(muscles.begin(), muscles.end(),
                                    [&](const Muscle& m) { return (m.a == a && m.b == b) || (m.a == b && m.b == a); });
    return found == muscles.end() ? nullptr : &*found;
}

double Genome::distanceBetween(std::size_t a, std::size_t b) const {
    const double dx = joints[a].x - joints[b].x;
    const double dy = joints[a].y - joints[b].y;
    return std::sqrt(dx * dx + dy * dy);
}

std::vector<std::size_t> Genome::earlierJointsByDistance(std::size_t joint) const {
    std::vector<std::size_t> earlier(joint);
    std::iota(earlier.begin(), earlier.end(), 0);
    std::stable_sort(earlier.begin(), earlier.end(), [&](std::size_t a, std::size_t b) {
        return distanceBetween(a, joint) < distanceBetween(b, joint);
    });
    return earlier;
}

void Genome::removeJoint(std::size_t joint) {
    joints.erase(joints.begin() + static_cast<std::ptrdiff_t>(joint));
    std::erase_if(muscles, [joint](const Muscle& muscle) { return muscle.touches(joint); });
    for (Muscle& muscle : muscles) {
        muscle.a -= muscle.a > joint ? 1 : 0;
        muscle.b -= muscle.b > joint ? 1 : 0;
    }
}

double geneticDistance(const Genome& a, const Genome& b) {
    constexpr std::size_t genesPerJoint = 3;
    constexpr std::size_t genesPerMuscle = 5;
    const auto gap = [](double first, double second, GeneRange range) {
        return std::abs(first - second) / range.span();
    };
    double sum = gap(a.period, b.period, periodRange);
    const std::size_t sharedJoints = std::min(a.joints.size(), b.joints.size());
    for (std::size_t index = 0; index < sharedJoints; ++index) {
        const Joint& p = a.joints[index];
        const Joint& q = b.joints[index];
        sum += gap(p.x, q.x, positionRange) + gap(p.y, q.y, positionRange) + gap(p.friction, q.friction, frictionRange);
    }
    std::size_t sharedMuscles = 0;
    for (const Muscle& m : a.muscles) {
        if (const Muscle* n = b.muscleBetween(m.a, m.b)) {
            const double phaseGap = gap(m.start, n->start, startRange);
            sum += gap(m.shortLength, n->shortLength, lengthRange) + gap(m.longLength, n->longLength, lengthRange) +
                   gap(m.stiffness, n->stiffness, stiffnessRange) + std::min(phaseGap, 1 - phaseGap) +
                   gap(m.duration, n->duration, durationRange);
            ++sharedMuscles;
        }
    }
    const std::size_t matched = 1 + genesPerJoint * sharedJoints + genesPerMuscle * sharedMuscles;
    const std::size_t unmatched = genesPerJoint * (a.joints.size() + b.joints.size() - 2 * sharedJoints) +
                                  genesPerMuscle * (a.muscles.size() + b.muscles.size() - 2 * sharedMuscles);
    return (sum + static_cast<double>(unmatched)) / static_cast<double>(matched + unmatched);
}

} // namespace lifebench::creatures
