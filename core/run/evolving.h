#pragma once

#include "core/run/simulation.h"

#include <QJsonArray>

namespace lifebench {

/// The best individual of a run.
struct BestIndividual {
    QJsonObject genome;
    double score = 0;
    double auditedScore = 0; ///< At an eighth of the time step, if an audit was asked for.
};

/// A score above all before it.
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

    /// How the main metric rose in the generation that this object scored last, the first generation included.
    [[nodiscard]] virtual std::vector<Improvement> latestImprovements() const { return {}; }
    [[nodiscard]] virtual BestIndividual bestIndividual(bool /*audit*/) const { return {}; }
    /// The individuals as a genome file lists them, best first.
    [[nodiscard]] virtual QJsonArray genomes() const { return {}; }
};

/// Empty if the world has no genome files.
inline QJsonArray genomesOf(const Simulation& simulation) {
    return simulation.evolving() != nullptr ? simulation.evolving()->genomes() : QJsonArray();
}

} // namespace lifebench
