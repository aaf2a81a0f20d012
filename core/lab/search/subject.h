#pragma once

#include "core/evolution/population.h"
#include "core/evolution/problem.h"
#include "core/run/run.h"

namespace lifebench::search {

/// A descriptor, with the fixed range that an atlas divides into cells.
struct DescriptorAxis {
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
struct Elite : evolution::Member {
    QJsonValue genome;
    double score = evolution::unfit;
    std::vector<double> descriptors; ///< One for each of the subject's axes.

    [[nodiscard]] double fitness() const { return score; }

    static Elite of(QJsonValue genome) { return {{}, std::move(genome), evolution::unfit, {}}; }
};

/// A find as a file holds it.
struct Specimen {
    Preset preset;        ///< It starts exactly the run that was scored, or has the conditions of the trial.
    QJsonArray genomes{}; ///< The body, if the model has genome files.
    Step steps = 0;       ///< After which it was judged.

    [[nodiscard]] Run start() const;
};

struct AtlasPlan;

/// The problem that an atlas works on. Its plan must outlive it.
class Exploration : public evolution::Problem<Elite> {
public:
    /// The fitness that a find must beat to take its cell.
    using ScoreToBeat = std::function<double(const Elite&)>;

    Exploration(const AtlasPlan& plan, ScoreToBeat toBeat) : m_plan(plan), m_toBeat(std::move(toBeat)) {}

    /// Only one that would take a cell is confirmed. If it fails, the next in line is.
    bool score(std::span<Elite> finds, evolution::Needs needs, const Interrupt& interrupt) const final;
    [[nodiscard]] evolution::Evaluation evaluationOf(const Elite& find, evolution::Needs needs) const final;
    [[nodiscard]] double distance(const Elite& a, const Elite& b) const final;

    [[nodiscard]] virtual double crossoverRate() const = 0;
    /// What the QD score adds to each fitness, so that a cell with a negative one counts too.
    [[nodiscard]] virtual double qdOffset() const { return 0; }
    /// Those that a file of this model offers, given its preset and its own genomes.
    [[nodiscard]] virtual QJsonArray genomesIn(const Preset& preset, const QJsonArray& genomes) const = 0;
    /// Throws InputError unless the genome could be one of this world's.
    virtual void checkGenome(const QJsonValue& genome) const = 0;
    [[nodiscard]] virtual Specimen specimenOf(const Elite& find) const = 0;
    /// In English, from its descriptors.
    [[nodiscard]] virtual QString nameOf(const Elite& find) const = 0;

protected:
    [[nodiscard]] const Preset& world() const;
    [[nodiscard]] const Parameters& options() const;

    /// Gives each its score and descriptors. False if it was interrupted.
    virtual bool measure(std::span<Elite> finds, const Interrupt& interrupt) const = 0;

    /// The costly check of those that are about to take a cell. It makes the ones that fail unfit.
    virtual bool confirm(std::span<Elite* const> /*finalists*/, const Interrupt& /*interrupt*/) const { return true; }

private:
    [[nodiscard]] std::vector<Elite*> winners(std::span<Elite> finds) const;

    const AtlasPlan& m_plan;
    ScoreToBeat m_toBeat;
};

/// What a model gives an atlas: its problem and its axes.
struct Subject {
    /// Throws InputError if the model has no atlas.
    static const Subject& of(const Model& model);
    static bool existsFor(const Model& model);

    const Model* model;
    std::vector<DescriptorAxis> axes; ///< The first two are the default.
    std::vector<ParameterSpec> options;
    Label fitness;
    std::size_t batch;
    double usualEvaluations;
    double usualTournament;
    /// Throws InputError if there can be no atlas of the plan's world.
    std::unique_ptr<Exploration> (*explore)(const AtlasPlan& plan, Exploration::ScoreToBeat toBeat);
};

template <typename Derived>
std::unique_ptr<Exploration> exploreBy(const AtlasPlan& plan, Exploration::ScoreToBeat toBeat) {
    return std::make_unique<Derived>(plan, std::move(toBeat));
}

const Subject& tableSubject();
const Subject& bodySubject();

} // namespace lifebench::search
