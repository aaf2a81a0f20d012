#pragma once

#include "core/models/creatures/trial/conditions.h"
#include "core/models/creatures/trial/gait.h"

#include <span>

namespace lifebench::creatures {

constexpr int trialSteps = 1800;

struct Score {
    double distance = 0; ///< 0 if broken.
    bool broken = false;
    std::optional<double> byFormula{}; ///< If there is one, and the body did not break.
    std::optional<Gait> gait{};        ///< If the trial was watched, and the body did not break.
    std::vector<double> objectives{};  ///< If there are several, and the body did not break.

    /// Of one body on several courses. It is broken if it broke on any.
    static Score meanOf(std::span<const Score> scores);

    /// Below every sound body if broken, even those that slid backwards.
    [[nodiscard]] double fitness() const;

    /// The fitness as it is reported: 0 if broken, and NaN if the formula gives no number.
    [[nodiscard]] double value() const;

    [[nodiscard]] Score lesser(const Score& other) const { return other.fitness() < fitness() ? other : *this; }

    bool operator==(const Score&) const = default;
};

/// Ways of running a trial other than the usual one.
struct TrialOptions {
    int substeps = 1;
    bool passive = false;     ///< No muscle ever switches.
    std::uint64_t jitter = 0; ///< If not 0, the seed of a shift of each joint's start by up to 1 mm on each axis.
    bool watched = false;     ///< The score gets a gait, as it always does under a formula.
};

struct Trial {
    const Genome* genome;
    Conditions conditions;
    TrialOptions options{};
};

/// Runs, on this thread, up to a batch of trials that differ only in their genomes and jitters.
/// `onLook` sees them at the start and after each of `looks` equal parts of the time, which GaitWatcher::looks divides.
std::vector<Score> runTogether(std::span<const Trial> trials, int looks = GaitWatcher::looks,
                               const std::function<void(std::span<const Runner>)>& onLook = {});

/// On the first course.
Score runTrial(const Genome& genome, const Conditions& conditions, const TrialOptions& options = {});

/// Calls `scoresOn` for each course of the ground, and gives the means, place by place. Empty once a call gives none.
std::vector<Score> meansOverCourses(const Conditions& conditions,
                                    const std::function<std::vector<Score>(const Conditions&)>& scoresOn);

/// What evolution selects on.
Score score(const Genome& genome, const Conditions& conditions);

} // namespace lifebench::creatures
