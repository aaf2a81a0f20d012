#pragma once

#include "core/run/simulation.h"

#include <QJsonArray>
#include <limits>

namespace lifebench {

/// The best individual of a run.
struct BestIndividual {
    QJsonObject genome;
    double score = 0;
    double auditedScore = 0; ///< At an eighth of the time step, if an audit was asked for.
};

/// A fitness above all before it.
struct Improvement {
    std::int64_t evaluations = 0; ///< The count that its own evaluation completed.
    double score = 0;

    bool operator==(const Improvement&) const = default;
};

/// What a world that evolves has beyond a Simulation. See Simulation::evolving.
class Evolving {
public:
    /// The key of the metric that counts evaluations, which every such world has.
    static constexpr QStringView evaluationsMetric = u"evaluations";

    virtual ~Evolving() = default;

    [[nodiscard]] virtual std::int64_t evaluations() const = 0;
    /// The metrics as they stood at this count, part way through the last generation, given those `before` it.
    [[nodiscard]] virtual std::vector<double> measurePartWay(std::int64_t /*evaluations*/,
                                                             const std::vector<double>& before) const {
        return before;
    }

    // These are empty where a score means something only within its own generation.

    /// How the best fitness rose in the generation that this object scored last, the first generation included.
    [[nodiscard]] virtual std::vector<Improvement> latestImprovements() const { return {}; }
    [[nodiscard]] virtual BestIndividual bestIndividual(bool /*audit*/) const { return {}; }
    /// The best individual so far, living or not, as a row of Simulation::population. No rows if there is none.
    [[nodiscard]] virtual DataTable bestAsTable() const { return {}; }
    /// The main metric that the best so far would have under these parameters, which must suit its genome.
    [[nodiscard]] virtual double mainScoreUnder(const Parameters& /*parameters*/) const {
        return std::numeric_limits<double>::quiet_NaN();
    }
    /// The objectives of the living that no other dominates, a row for each. No rows with a single objective.
    [[nodiscard]] virtual DataTable front() const { return {}; }
    /// The individuals as a genome file lists them, best first.
    [[nodiscard]] virtual QJsonArray genomes() const { return {}; }
};

/// Empty if the world has no genome files.
inline QJsonArray genomesOf(const Simulation& simulation) {
    return simulation.evolving() != nullptr ? simulation.evolving()->genomes() : QJsonArray();
}

} // namespace lifebench
