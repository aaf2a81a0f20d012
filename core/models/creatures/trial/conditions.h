#pragma once

#include "core/evolution/front.h"
#include "core/models/creatures/mechanics/simd_batch.h"
#include "core/models/creatures/trial/ground.h"

namespace lifebench::creatures {

/// In the order of the choices of the parameter `environment`.
enum class Environment : std::uint8_t { Flat, Slope, Ice, Moon, Water };

/// Everything, apart from the genome, that a score depends on.
struct Conditions {
    Environment environment = Environment::Flat;
    bool robust = false;
    double grip = 200;
    double settleTime = 0; ///< Seconds with the muscles held, after which the body is stopped and the trial starts.
    bool strict = false;
    Arithmetic arithmetic = Arithmetic::Double; ///< Only strict physics heeds it.
    double muscleSpeed = 2;
    bool selfCollision = true;
    // These three replace the environment's own.
    std::optional<double> gravity{};
    std::optional<double> slopeAngle{};
    std::optional<double> groundFriction{};
    Ground ground{};
    QString formula{};        ///< Empty if the fitness is the distance.
    QStringList objectives{}; ///< If there are several. The fitness is then the first.

    /// Throws InputError if the parameters contradict each other.
    static Conditions from(const Parameters& parameters);

    /// What sets a preset to these conditions.
    [[nodiscard]] Changes asChanges() const;
    /// The same for these parameters, whose algorithm and reference point may not suit other objectives.
    [[nodiscard]] Changes changesFrom(const Parameters& parameters) const;

    /// Whether the score is the lesser of those at the usual time step and at half of it.
    [[nodiscard]] bool takesTwoTrials() const { return robust || strict; }

    /// The same in double precision, so that an audit also shows what a body owes to rounding.
    [[nodiscard]] Conditions forAudit() const {
        Conditions precise = *this;
        precise.arithmetic = Arithmetic::Double;
        return precise;
    }

    /// Uphill.
    [[nodiscard]] double slopeDegrees() const {
        return slopeAngle.value_or(environment == Environment::Slope ? 10 : 0);
    }

    /// It refers to this ground.
    [[nodiscard]] Physics physics(int substeps = 1) const;

    bool operator==(const Conditions&) const = default;
};

/// Whether the fitness is anything but the plain distance.
bool hasFormula(const Parameters& parameters);

bool hasObjectives(const Parameters& parameters);
/// Empty unless there are several. Throws InputError if they or their reference point make no sense.
evolution::Objectives objectivesOf(const Parameters& parameters);

} // namespace lifebench::creatures
