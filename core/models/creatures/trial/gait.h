#pragma once

#include "core/models/creatures/mechanics/body.h"

namespace lifebench::creatures {

constexpr int trialSeconds = 15;

/// How a body moved during its trial.
struct Gait {
    std::array<double, 3> thirds{}; ///< The distance in each third of the trial.
    double height = 0;              ///< The mean height of its centre.
    double turns = 0;               ///< Anticlockwise, about its centre.
    TrialTotals tally{};

    /// The share of the time in which nothing touched the ground.
    [[nodiscard]] double airborne() const { return std::min(tally.airTime / trialSeconds, 1.0); }

    bool operator==(const Gait&) const = default;
};

/// Works a gait out from evenly spaced looks at a body.
class GaitWatcher {
public:
    static constexpr int looks = 150;

    explicit GaitWatcher(const Body& atStart) : m_last(atStart) {}

    void look(const Body& body);
    [[nodiscard]] const Gait& gait() const { return m_gait; }

private:
    Body m_last;
    int m_looksTaken = 0;
    Gait m_gait;
};

} // namespace lifebench::creatures
