#pragma once

#include "core/models/particles/regime/periodicity.h"
#include "core/models/particles/regime/regime.h"
#include "core/run/simulation.h"

namespace lifebench::particles {

/// The last evenly spaced samples of a run's history, oldest first.
struct RecentMetrics {
    /// Only samples after the step `since` count. That of step 0 never does: it shows no movement yet.
    explicit RecentMetrics(const DataTable& history, Step since = 0);

    [[nodiscard]] std::size_t size() const { return speed.size(); }

    double interval = 0; ///< In steps.
    Samples clustering;
    Samples speed;
    Samples displacement;
    Samples spread; ///< The mean distance between particles. Cohesion, its inverse, has spikes.
};

/// The mean of the last few values, of which there must be one.
double lately(const Samples& series);

/// Whether the particles have speed but stay where they are, as in a collapsed lump. There must be a sample.
bool shiversOnTheSpot(const RecentMetrics& recent, const Parameters& parameters);

/// A time step under 1 makes the same motion slower for each step, and is allowed for.
Regime regimeOf(const RecentMetrics& recent, const Parameters& parameters);

} // namespace lifebench::particles
