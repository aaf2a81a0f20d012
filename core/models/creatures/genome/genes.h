#pragma once

#include "core/models/creatures/mechanics/genome.h"
#include "core/parameters/parameter_table.h"

#include <array>
#include <cmath>

namespace lifebench::creatures {

/// The one declaration of a gene of a genome, joint or muscle. Files, validation and the inspector read it.
template <typename Part> struct Gene {
    const char* key;
    double Part::*member;
    GeneRange range;
    Label label;
    Label help;
    bool isCyclic = false; ///< Its ends meet.

    /// As a share of its range.
    [[nodiscard]] double difference(const Part& a, const Part& b) const {
        const double share = std::abs(a.*member - b.*member) / range.span();
        return isCyclic ? std::min(share, 1 - share) : share;
    }

    [[nodiscard]] ParameterSpec spec() const {
        return {.key = key,
                .label = label,
                .help = help,
                .minimum = range.low,
                .maximum = range.high,
                .increment = range.span() > 10 ? 10 : 0.05};
    }
};

constexpr Gene<Genome> periodGene{"period",
                                  &Genome::period,
                                  periodRange,
                                  {QT_TRANSLATE_NOOP("Label", "Period")},
                                  {QT_TRANSLATE_NOOP("Label", "How long one cycle of the muscles lasts, in seconds.")}};

constexpr std::array<Gene<Joint>, 3> jointGenes{{
    {"x",
     &Joint::x,
     positionRange,
     {QT_TRANSLATE_NOOP("Label", "x")},
     {QT_TRANSLATE_NOOP("Label", "How far forward it is born, in metres.")}},
    {"y",
     &Joint::y,
     positionRange,
     {QT_TRANSLATE_NOOP("Label", "y")},
     {QT_TRANSLATE_NOOP("Label", "How high it is born, in metres.")}},
    {"friction",
     &Joint::friction,
     frictionRange,
     {QT_TRANSLATE_NOOP("Label", "Friction")},
     {QT_TRANSLATE_NOOP("Label", "How well it grips the ground.")}},
}};

constexpr std::array<Gene<Muscle>, 5> muscleGenes{{
    {"short",
     &Muscle::shortLength,
     lengthRange,
     {QT_TRANSLATE_NOOP("Label", "Short")},
     {QT_TRANSLATE_NOOP("Label", "The length that it pulls towards while contracted, in metres.")}},
    {"long",
     &Muscle::longLength,
     lengthRange,
     {QT_TRANSLATE_NOOP("Label", "Long")},
     {QT_TRANSLATE_NOOP("Label", "The length that it pushes towards otherwise, in metres.")}},
    {"stiffness",
     &Muscle::stiffness,
     stiffnessRange,
     {QT_TRANSLATE_NOOP("Label", "Stiffness")},
     {QT_TRANSLATE_NOOP("Label", "Its spring constant, in N/m.")}},
    {"start",
     &Muscle::start,
     startRange,
     {QT_TRANSLATE_NOOP("Label", "Start")},
     {QT_TRANSLATE_NOOP("Label", "When it contracts, as a share of the period.")},
     true},
    {"duration",
     &Muscle::duration,
     durationRange,
     {QT_TRANSLATE_NOOP("Label", "Duration")},
     {QT_TRANSLATE_NOOP("Label", "How long it stays contracted, as a share of the period.")}},
}};

} // namespace lifebench::creatures
