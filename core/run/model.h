#pragma once

#include "core/parameters/changes.h"
#include "core/run/metric.h"
#include "core/run/simulation.h"
#include "core/support/random.h"

#include <optional>

namespace lifebench {

/// A population read from a table, in the form that a run logs.
struct Replacement {
    Changes changes; ///< The parameters that follow from it, such as the count.
    Event event;
};

/// What a model declares if its worlds can evolve. Their simulations then have the interface Evolving.
struct EvolutionInfo {
    bool (*usedWhen)(const Parameters&) = nullptr; ///< Null if they always evolve.
    /// How many evaluations the first generation takes. Throws InputError if a run cannot end on `budget`.
    std::int64_t (*firstEvaluations)(const Parameters& parameters, std::int64_t budget) = nullptr;
    /// Checks the entries of a genome file. Throws InputError, naming the entry. Null if the model has no such files.
    Replacement (*fromGenomes)(const QJsonArray& genomes) = nullptr;
};

/// One of a model's own actions that takes no more than a press.
struct ModelButton {
    QString label;
    Event event;
};

/// What a model declares about itself.
struct ModelInfo {
    QString id;
    Label label;
    Label stepLabel; ///< What one step is called on a chart's axis.
    Label rateLabel; ///< "%1 steps/s"
    ParameterTable parameters;
    ParameterTable view; ///< The look, which travels with a preset and never affects a result.
    std::vector<MetricSpec> metrics;
    QStringList populationColumns;
    bool hasAudit = false; ///< Whether a best individual can be scored again. Its score is the main metric.
    std::optional<EvolutionInfo> evolution{};
    QString namingKey{};  ///< The choice after which a world with no name of its own is called. Else it is `label`.
    Label distanceUnit{}; ///< That of Simulation::distanceTo.

    [[nodiscard]] bool evolvesWith(const Parameters& given) const {
        return evolution && (evolution->usedWhen == nullptr || evolution->usedWhen(given));
    }
    [[nodiscard]] bool hasGenomeFiles() const { return evolution && evolution->fromGenomes != nullptr; }

    // These call the functions of `evolution`, and throw InputError where there are none.
    [[nodiscard]] std::int64_t firstEvaluations(const Parameters& given, std::int64_t budget) const;
    [[nodiscard]] Replacement replacementByGenomes(const QJsonArray& genomes) const;
};

/// A kind of world. Files, the command line and the window reach a model only through this.
class Model {
public:
    explicit Model(ModelInfo info) : m_info(std::move(info)) {}
    virtual ~Model() = default;

    [[nodiscard]] const ModelInfo& info() const { return m_info; }

    /// `parameters` with the changes made, and all that depends on them brought into line.
    /// Whole values are set before cells. Throws InputError if the result would be invalid.
    [[nodiscard]] Parameters changed(Parameters parameters, const Changes& changes, Seed seed) const;

    [[nodiscard]] virtual std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const = 0;

    /// Throws InputError unless `state` is what Simulation::save wrote under such parameters.
    [[nodiscard]] virtual std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                              const QByteArray& state) const = 0;

    /// The columns that a population table may have beside ModelInfo::populationColumns.
    [[nodiscard]] virtual QStringList optionalColumns(const Parameters& /*parameters*/) const { return {}; }

    /// Checks a table with the columns of ModelInfo::populationColumns. Throws InputError, naming the row.
    [[nodiscard]] virtual Replacement replacement(const DataTable& population, const Parameters& parameters) const = 0;

    /// The list or table under `key`; if it is unset, the one that has the same effect.
    [[nodiscard]] virtual Value effectiveValue(const Parameters& parameters, const QString& key) const {
        return parameters.value(key);
    }

    /// What the last rows of a run's history, up to the present step, show beyond its metrics, as keys that the command
    /// line prints. The key `notice` is a message for people.
    [[nodiscard]] virtual QJsonObject findings(const DataTable& /*history*/, const Parameters& /*parameters*/) const {
        return {};
    }

    /// One of the model's own actions in a few words. Empty if it only continues or ends the one before, as in a drag.
    [[nodiscard]] virtual QString describe(const Event& event) const { return event.action; }

    /// Those that a lesson can press in such a world. Each has an action of its own.
    [[nodiscard]] virtual std::vector<ModelButton> buttons(const Parameters& /*parameters*/) const { return {}; }

protected:
    /// Fills in what is drawn from the seed, and fits the other parameters to the `given` ones.
    /// Throws InputError if the given ones contradict each other.
    virtual void reconcile(Parameters& /*parameters*/, const QStringList& /*given*/, Seed /*seed*/) const {}

private:
    ModelInfo m_info;
};

} // namespace lifebench
