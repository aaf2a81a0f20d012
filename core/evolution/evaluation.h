#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace lifebench::evolution {

/// The fitness of an individual that could not be scored. It ranks last.
constexpr double unfit = -std::numeric_limits<double>::infinity();

/// Where an individual lies in the space of behaviours.
struct Descriptor {
    std::vector<std::uint64_t> bits{};
    std::vector<double> reals{};

    bool operator==(const Descriptor&) const = default;
};

/// All that scoring tells of an individual.
struct Evaluation {
    std::vector<double> objectives; ///< All are maximised. The first is the fitness.
    std::vector<double> cases{};    ///< Partial scores, of which there is at least one if they were asked for.
    Descriptor descriptor{};        ///< If it was asked for.
};

/// The parts of an Evaluation that cost extra.
struct Needs {
    bool cases = false;
    bool descriptor = false;
};

/// The count of bits that differ, plus the Euclidean distance between the reals. Both must have the same shape.
double distanceBetween(const Descriptor& a, const Descriptor& b);

/// Places in the list, best first. A tie goes to the earlier place.
std::vector<std::size_t> ranking(std::span<const double> fitness);

/// Fitnesses that are safe to add and square, however large or small they were.
struct Levels {
    explicit Levels(std::span<const double> fitness);

    std::vector<double> values; ///< Each times `scale`. The unfit count as the worst sound one, or 0 if there is none.
    double scale = 1;           ///< A power of two, so it changes no ratio by a bit.
};

struct Moments {
    /// The deviation is that of the values themselves, and exactly 0 if they are all alike.
    static Moments of(std::span<const double> values);

    double mean = 0;
    double deviation = 0;
};

} // namespace lifebench::evolution
