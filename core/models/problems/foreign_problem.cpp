#include "core/evolution/foreign_code.h"
#include "core/evolution/keys.h"
#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

#include <algorithm>
#include <cmath>

namespace lifebench::problems {
namespace {

/// Nothing can be asked of the function before a run, so the reference point tells how many objectives it has.
Aim foreignAim(const Parameters& parameters) {
    Aim aim = typedAim(parameters);
    if (parameters.has(evolution::keys::reference)) {
        aim.objectives = std::max<std::size_t>(2, parameters.list(evolution::keys::reference).size());
        aim.hasError = false;
    }
    return aim;
}

/// It can be made without the function, so that a file that names one still opens.
class ForeignLandscape final : public Landscape {
public:
    explicit ForeignLandscape(const Parameters& parameters)
        : m_choice(parameters.choice(keys::problem)), m_shape(typedShape(parameters)), m_aim(foreignAim(parameters)),
          m_optimum(m_aim.hasError ? typedOptimum(parameters) : std::nullopt) {}

    /// Only a picture of the landscape asks for this. It stays blank, since every call must be counted.
    [[nodiscard]] double fitness(const Genome& /*genome*/) const override { return evolution::unfit; }

    [[nodiscard]] std::optional<double> optimum() const override { return m_optimum; }

    [[nodiscard]] bool score(std::span<Solution> solutions, const Interrupt& interrupt) const override {
        if (solutions.empty() || interrupt.requested()) {
            return !interrupt.requested();
        }
        std::vector<double> genomes;
        genomes.reserve(solutions.size() * m_shape.length);
        for (const Solution& each : solutions) {
            genomes.insert(genomes.end(), each.genome.reals.begin(), each.genome.reals.end());
            for (std::size_t gene = 0; m_shape.isBits() && gene < m_shape.length; ++gene) {
                genomes.push_back(m_shape.geneOf(each.genome, gene));
            }
        }
        std::vector<double> scores =
            evolution::ForeignCode::behind(m_choice).score(m_choice, genomes, m_shape.bounds(), m_aim.objectives);
        for (std::size_t index = 0; index < solutions.size(); ++index) {
            give(solutions[index], std::span(scores).subspan(index * m_aim.objectives, m_aim.objectives));
        }
        return true;
    }

private:
    void give(Solution& solution, std::span<double> scores) const {
        const bool isSound = std::ranges::all_of(scores, [](double score) { return std::isfinite(score); });
        for (double& score : scores) {
            score = isSound ? m_aim.shown(score) + 0.0 : evolution::unfit; // Never minus zero.
        }
        solution.score = scores.front();
        if (scores.size() > 1) {
            solution.objectives.assign(scores.begin(), scores.end());
        }
    }

    QString m_choice;
    Shape m_shape;
    Aim m_aim;
    std::optional<double> m_optimum;
};

} // namespace

const ProblemKind& foreignProblem() {
    static const ProblemKind kind{"python",
                                  {QT_TRANSLATE_NOOP("Label", "Python")},
                                  {QT_TRANSLATE_NOOP("Label", "A genome is scored by a function in Python.")},
                                  evolution::make<Landscape, ForeignLandscape>,
                                  typedShape,
                                  foreignAim,
                                  typedKeys() << evolution::keys::reference};
    return kind;
}

} // namespace lifebench::problems
