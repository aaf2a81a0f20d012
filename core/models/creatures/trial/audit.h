#pragma once

#include "core/models/creatures/trial/trial.h"

namespace lifebench::creatures {

/// Whether a body's fitness comes from what it does, or from a gap in the simulation. A broken trial counts as 0.
struct Audit {
    Audit() = default;
    Audit(const Genome& genome, const Conditions& conditions);

    /// The gaps that it exploits, as stable keys: `time_step`, `passive`, `lucky_start`, `grip`.
    /// If none, then `sound`; or `broken`, `unfit` or `immobile`, when there is nothing to audit.
    [[nodiscard]] QStringList findings() const;

    /// The findings as sentences.
    [[nodiscard]] QString verdict() const;

    Score score; ///< With its gait.
    Score halfStep;
    Score eighthStep;
    Score passive;
    Score jittered; ///< The median of several starts, each moved by up to 1 mm.
    Score withoutGrip;
    double vacuumSpin = 0; ///< The angular momentum, in kg m^2/s, that it gains from nothing in a trial's time.
    bool isStrict = false;
};

/// Several times as fast as auditing them one by one.
std::vector<Audit> auditAll(std::span<const Genome> genomes, const Conditions& conditions);

} // namespace lifebench::creatures
