#pragma once

#include "core/run/run.h"

namespace lifebench {

/// When a run ends: at the first of these that is reached.
struct RunLimits {
    std::optional<Step> steps{};               ///< From now.
    std::optional<std::int64_t> evaluations{}; ///< From its start. It ends on exactly that count.
    std::optional<double> target{};            ///< Of the main score. For a cost, at or below it.
    std::optional<std::int64_t> stall{};       ///< Generations in a row, from now, without a better score.
};

/// Takes a run, which must outlive it, as far as its limits allow.
class LimitedRun {
public:
    /// Throws InputError, with the reason, if a limit does not suit the run.
    LimitedRun(Run& run, const RunLimits& limits);

    [[nodiscard]] bool isOver() const;
    /// One step. If interrupted, it returns false and has changed nothing.
    bool advance(const Interrupt& interrupt);

    /// Empty without a limit of steps.
    [[nodiscard]] std::optional<Step> stepsToGo() const;
    /// How near the end is by steps or evaluations, from 0 to 1.
    [[nodiscard]] double share() const;

private:
    [[nodiscard]] std::int64_t evaluations() const;
    void followScore();

    Run& m_run;
    RunLimits m_limits;
    Step m_firstStep;
    std::size_t m_scorePlace = 0;
    double m_sign = 1; ///< Makes a better score a higher one.
    double m_best = -std::numeric_limits<double>::infinity();
    std::int64_t m_scored = 0; ///< The evaluations at which the score was last read.
    std::int64_t m_stalled = 0;
};

} // namespace lifebench
