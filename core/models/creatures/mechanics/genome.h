#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace lifebench::creatures {

// SI units throughout, with y up.

struct GeneRange {
    double low;
    double high;

    [[nodiscard]] constexpr double span() const { return high - low; }
    [[nodiscard]] constexpr double clamp(double value) const { return std::clamp(value, low, high); }
    [[nodiscard]] constexpr bool contains(double value) const { return value >= low && value <= high; }
};

constexpr GeneRange periodRange{0.4, 2.0};
constexpr GeneRange positionRange{0, 1};
constexpr GeneRange frictionRange{0.2, 1.2};
constexpr GeneRange lengthRange{0.15, 1.6};
constexpr GeneRange stiffnessRange{150, 600};
constexpr GeneRange startRange{0, 1};
constexpr GeneRange durationRange{0.05, 0.95};

constexpr std::size_t minJoints = 3;
constexpr std::size_t maxJoints = 8;
constexpr std::size_t maxMuscles = maxJoints * (maxJoints - 1) / 2;

struct Joint {
    double x = 0;
    double y = 0;
    double friction = frictionRange.low;

    bool operator==(const Joint&) const = default;
};

struct Muscle {
    std::size_t a = 0;
    std::size_t b = 0;
    double shortLength = 0;
    double longLength = 0;
    double stiffness = 0;
    double start = 0; ///< When it contracts, and for how long, as shares of the period.
    double duration = 0;

    [[nodiscard]] bool touches(std::size_t joint) const { return a == joint || b == joint; }
    [[nodiscard]] bool isContractedAt(double phase) const { return phase - start + (phase < start ? 1 : 0) < duration; }

    bool operator==(const Muscle&) const = default;
};

struct Genome {
    double period = 1;
    std::vector<Joint> joints;
    std::vector<Muscle> muscles;

    /// The muscle between these two joints, either way round. Null if there is none.
    [[nodiscard]] const Muscle* muscleBetween(std::size_t a, std::size_t b) const;

    [[nodiscard]] double distanceBetween(std::size_t a, std::size_t b) const;

    /// The joints before `joint` in the list, nearest first.
    [[nodiscard]] std::vector<std::size_t> earlierJointsByDistance(std::size_t joint) const;

    /// Removes its muscles too, and renumbers the later joints.
    void removeJoint(std::size_t joint);

    bool operator==(const Genome&) const = default;
};

/// The mean difference between matching genes, each as a share of its range. A gene with no match counts as 1.
double geneticDistance(const Genome& a, const Genome& b);

} // namespace lifebench::creatures
