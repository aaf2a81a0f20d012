#pragma once

#include "core/models/creatures/gait.h"
#include "core/parameters/changes.h"

#include <span>

namespace lifebench::creatures {

constexpr int trialSeconds = 15;
constexpr int trialSteps = 1800;
constexpr double slopeDegrees = 10;

/// In the order of the choices of the parameter `environment`.
enum class Environment : std::uint8_t { Flat, Slope, Ice, Moon, Water };

/// Everything, apart from the genome, that a score depends on.
struct Conditions {
    Environment environment = Environment::Flat;
    bool robust = false; ///< The score is the lesser of the distances at the usual time step and at half of it.
    double grip = 200;
    double settleTime = 0; ///< Seconds with the phase held, after which the body is stopped and the trial starts.

    static Conditions from(const Parameters& parameters);

    /// What sets a preset to these conditions.
    [[nodiscard]] Changes asChanges() const;

    [[nodiscard]] Physics physics(int substeps = 1) const;

    bool operator==(const Conditions&) const = default;
};

struct Score {
    double distance = 0; ///< 0 if broken.
    bool broken = false;
    std::optional<Gait> gait{}; ///< If the trial was watched, and the body did not break.

    /// Below every sound body if broken, even those that slid backwards.
    [[nodiscard]] double fitness() const;

    [[nodiscard]] Score lesser(const Score& other) const { return other.fitness() < fitness() ? other : *this; }

    bool operator==(const Score&) const = default;
};

/// Ways of running a trial other than the usual one.
struct TrialOptions {
    int substeps = 1;
    bool passive = false;     ///< No muscle ever switches.
    std::uint64_t jitter = 0; ///< If not 0, the seed of a shift of each joint's start by up to 1 mm on each axis.
    bool watched = false;     ///< The score gets a gait.
};

struct Trial {
    const Genome* genome;
    Conditions conditions;
    TrialOptions options{};
};

/// Runs, on this thread, one or more trials that differ only in their genomes and jitters.
std::vector<Score> runTogether(std::span<const Trial> trials);

Score runTrial(const Genome& genome, const Conditions& conditions, const TrialOptions& options = {});

/// What evolution selects on.
Score score(const Genome& genome, const Conditions& conditions);

/// The trial that gave a body its score, pose by pose.
struct Recording {
    struct Pose {
        Body::PerJoint x;
        Body::PerJoint y;
        double phase;
        double distance;
    };

    Recording(Genome recorded, const Conditions& under);

    /// A broken body stays in its last sound pose, with a distance of 0.
    [[nodiscard]] const Pose& poseAt(double seconds) const;

    Genome genome;
    Conditions conditions;
    Score score;
    std::vector<Pose> poses;
};

} // namespace lifebench::creatures
