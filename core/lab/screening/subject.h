#pragma once

#include "core/evolution/engine/population.h"
#include "core/run/run.h"

namespace lifebench::screening {

/// A descriptor, with the fixed range that an atlas divides into cells.
struct Axis {
    QString key;
    Label label;
    Label unit{};
    double low = 0;
    double high = 1;
    bool logarithmic = false;

    [[nodiscard]] double shareOf(double value) const;
    [[nodiscard]] double valueAt(double share) const;
};

/// A table or a body, once it is scored.
struct Find : evolution::Member {
    QJsonValue genome;
    double score = evolution::unfit;
    std::vector<double> descriptors; ///< One for each of the subject's axes.

    [[nodiscard]] double fitness() const { return score; }
};

/// All that an atlas needs to know of one model. Several threads may use it at once.
class Subject {
public:
    struct Facts {
        const Model* model;
        std::vector<Axis> axes; ///< The first two are the default.
        std::vector<ParameterSpec> options;
        Label fitness;
        std::size_t batch;
        double crossoverRate;
        double usualEvaluations;
    };

    explicit Subject(Facts facts) : m_facts(std::move(facts)) {}
    virtual ~Subject() = default;

    /// Throws InputError if the model has no atlas.
    static const Subject& of(const Model& model);
    static bool existsFor(const Model& model);

    [[nodiscard]] const Facts& facts() const { return m_facts; }

    /// Throws InputError if there can be no atlas of this world.
    virtual void check(const Preset& /*world*/) const {}

    [[nodiscard]] virtual QJsonValue randomGenome(const Preset& world, Random& random) const = 0;
    [[nodiscard]] virtual QJsonValue child(const Preset& world, const Find& first, const Find* second,
                                           Random& random) const = 0;
    /// Throws InputError unless the genome could be one of this world's.
    virtual void checkGenome(const Preset& world, const QJsonValue& genome) const = 0;

    /// Gives each its score and descriptors. False if it was interrupted.
    virtual bool score(const Preset& world, const Parameters& options, std::span<Find> finds,
                       const Interrupt& interrupt) const = 0;
    /// The costly check of those that are about to take a cell. It makes the ones that fail unfit.
    virtual bool confirm(const Preset& /*world*/, const Parameters& /*options*/, std::span<Find* const> /*finalists*/,
                         const Interrupt& /*interrupt*/) const {
        return true;
    }

    /// A find as a file holds it.
    struct Specimen {
        Preset preset;        ///< It starts exactly the run that was scored, or has the conditions of the trial.
        QJsonArray genomes{}; ///< The body, where the preset cannot hold it.
        Step steps = 0;       ///< After which it was judged.

        [[nodiscard]] Run start() const;
    };
    [[nodiscard]] virtual Specimen specimenOf(const Preset& world, const Parameters& options,
                                              const Find& find) const = 0;

private:
    Facts m_facts;
};

const Subject& tableSubject();
const Subject& bodySubject();

} // namespace lifebench::screening
