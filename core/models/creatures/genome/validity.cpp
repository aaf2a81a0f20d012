#include "core/models/creatures/genome/validity.h"

#include "core/models/creatures/genome/genes.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

using Rule = Flaw::Rule;

constexpr double leastJointGap = 0.13;
constexpr double leastMuscleGap = 0.105;

template <typename Part, typename Genes> bool inRange(const Part& part, const Genes& genes) {
    return std::all_of(genes.begin(), genes.end(),
                       [&](const Gene<Part>& gene) { return gene.range.contains(part.*gene.member); });
}

std::optional<Flaw> flawOfMuscle(const Genome& genome, std::size_t index) {
    const Muscle& muscle = genome.muscles[index];
    if (std::max(muscle.a, muscle.b) >= genome.joints.size()) {
        return Flaw{Rule::MissingJoint, {std::max(muscle.a, muscle.b)}, {index}};
    }
    if (muscle.a == muscle.b) {
        return Flaw{Rule::SelfLink, {muscle.a}, {index}};
    }
    if (!inRange(muscle, muscleGenes)) {
        return Flaw{Rule::GeneOutOfRange, {}, {index}};
    }
    if (muscle.shortLength > muscle.longLength) {
        return Flaw{Rule::ShortOverLong, {}, {index}};
    }
    const auto first = static_cast<std::size_t>(genome.muscleBetween(muscle.a, muscle.b) - genome.muscles.data());
    return first == index ? std::nullopt : std::optional(Flaw{Rule::DoubleMuscle, {}, {first, index}});
}

std::optional<Flaw> flawOfJoint(const Genome& genome, std::size_t index) {
    const Joint& joint = genome.joints[index];
    if (!inRange(joint, jointGenes)) {
        return Flaw{Rule::GeneOutOfRange, {index}};
    }
    for (std::size_t other = index + 1; other < genome.joints.size(); ++other) {
        if (genome.distanceBetween(index, other) < leastJointGap) {
            return Flaw{Rule::JointsTooClose, {index, other}};
        }
    }
    for (std::size_t number = 0; const Muscle& muscle : genome.muscles) {
        if (!muscle.touches(index) && distanceToMuscle(genome, muscle, joint.x, joint.y) < leastMuscleGap) {
            return Flaw{Rule::JointOnMuscle, {index}, {number}};
        }
        ++number;
    }
    return std::nullopt;
}

/// Whether the ends of `other` lie on opposite sides of the line through `line`.
bool straddles(const Genome& genome, const Muscle& line, const Muscle& other) {
    const Joint& a = genome.joints[line.a];
    const Joint& b = genome.joints[line.b];
    const auto side = [&](std::size_t index) {
        return (b.x - a.x) * (genome.joints[index].y - a.y) - (b.y - a.y) * (genome.joints[index].x - a.x);
    };
    return !line.touches(other.a) && !line.touches(other.b) && side(other.a) * side(other.b) < 0;
}

std::optional<Flaw> flawOfWhole(const Genome& genome) {
    const std::vector<Muscle>& muscles = genome.muscles;
    for (std::size_t first = 0; first < muscles.size(); ++first) {
        for (std::size_t second = first + 1; second < muscles.size(); ++second) {
            if (straddles(genome, muscles[first], muscles[second]) &&
                straddles(genome, muscles[second], muscles[first])) {
                return Flaw{Rule::MusclesCross, {}, {first, second}};
            }
        }
    }
    std::array<bool, maxJoints> reached{true};
    for (std::size_t round = 1; round < genome.joints.size(); ++round) {
        for (const Muscle& muscle : muscles) {
            reached[muscle.a] = reached[muscle.b] = reached[muscle.a] || reached[muscle.b];
        }
    }
    const auto apart = static_cast<std::size_t>(std::find(reached.begin(), reached.end(), false) - reached.begin());
    return apart < genome.joints.size() ? std::optional(Flaw{Rule::Disconnected, {apart}}) : std::nullopt;
}

} // namespace

QString Flaw::message() const {
    switch (rule) {
    case Rule::JointCount:
        return Core::tr("a body must have from %1 to %2 joints").arg(minJoints).arg(maxJoints);
    case Rule::GeneOutOfRange:
        return Core::tr("a gene is out of range");
    case Rule::MissingJoint:
        return Core::tr("muscle %1 needs joint %2, which does not exist").arg(muscles[0]).arg(joints[0]);
    case Rule::SelfLink:
        return Core::tr("muscle %1 has both ends on joint %2").arg(muscles[0]).arg(joints[0]);
    case Rule::ShortOverLong:
        return Core::tr("muscle %1 has a short length above its long one").arg(muscles[0]);
    case Rule::DoubleMuscle:
        return Core::tr("muscles %1 and %2 link the same two joints").arg(muscles[0]).arg(muscles[1]);
    case Rule::JointsTooClose:
        return Core::tr("joints %1 and %2 are closer than %3 m").arg(joints[0]).arg(joints[1]).arg(leastJointGap);
    case Rule::JointOnMuscle:
        return Core::tr("joint %1 is closer than %2 m to muscle %3").arg(joints[0]).arg(leastMuscleGap).arg(muscles[0]);
    case Rule::MusclesCross:
        return Core::tr("muscles %1 and %2 cross").arg(muscles[0]).arg(muscles[1]);
    case Rule::Disconnected:
        return Core::tr("joint %1 is not connected to joint 0").arg(joints[0]);
    }
    return {};
}

std::optional<Flaw> findFlaw(const Genome& genome) {
    if (genome.joints.size() < minJoints || genome.joints.size() > maxJoints) {
        return Flaw{Rule::JointCount};
    }
    if (!periodRange.contains(genome.period)) {
        return Flaw{Rule::GeneOutOfRange};
    }
    // Muscles first: the later rules follow them to their joints.
    for (std::size_t index = 0; index < genome.muscles.size(); ++index) {
        if (std::optional<Flaw> flaw = flawOfMuscle(genome, index)) {
            return flaw;
        }
    }
    for (std::size_t index = 0; index < genome.joints.size(); ++index) {
        if (std::optional<Flaw> flaw = flawOfJoint(genome, index)) {
            return flaw;
        }
    }
    return flawOfWhole(genome);
}

double distanceToMuscle(const Genome& genome, const Muscle& muscle, double x, double y) {
    const Joint& a = genome.joints[muscle.a];
    const double dx = genome.joints[muscle.b].x - a.x;
    const double dy = genome.joints[muscle.b].y - a.y;
    const double along = std::clamp(((x - a.x) * dx + (y - a.y) * dy) / std::max(dx * dx + dy * dy, 1e-18), 0.0, 1.0);
    const double offX = x - a.x - along * dx;
    const double offY = y - a.y - along * dy;
    return std::sqrt(offX * offX + offY * offY);
}

} // namespace lifebench::creatures
