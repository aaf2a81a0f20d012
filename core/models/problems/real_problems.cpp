#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/text/formula.h"
#include "core/text/number_text.h"

#include <mutex>
#include <numbers>

namespace lifebench::problems {
namespace {

double sphereCost(double x) {
    return x * x;
}

double rastriginCost(double x) {
    return x * x + 10 * (1 - portable::cos(2 * std::numbers::pi * x));
}

/// Minus the sum of a cost for each gene.
template <double (*cost)(double)> class SeparateCosts final : public Landscape {
public:
    [[nodiscard]] double fitness(const Genome& genome) const override {
        double sum = 0;
        for (const double x : genome.reals) {
            sum -= cost(x);
        }
        return sum;
    }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> terms = genome.reals;
        for (double& term : terms) {
            term = -cost(term);
        }
        return terms;
    }
    [[nodiscard]] std::optional<double> goal() const override { return std::nextafter(-0.01, 0.0); }
};

class TypedLandscape final : public Landscape {
public:
    explicit TypedLandscape(const Parameters& parameters)
        : m_formula(parameters.text(keys::fitness), shapeOf(parameters).geneNames()) {
        if (parameters.real(keys::low) >= parameters.real(keys::high)) {
            throw InputError(
                Core::tr("low is %1, but must be below high, which is %2")
                    .arg(formatNumber(parameters.real(keys::low)), formatNumber(parameters.real(keys::high))));
        }
    }

    [[nodiscard]] double fitness(const Genome& genome) const override {
        const std::scoped_lock lock(m_inUse);
        const double value = m_formula(genome.reals);
        if (!std::isfinite(value)) {
            return evolution::unfit;
        }
        return value + 0.0; // Minus zero would be written with its sign.
    }

private:
    mutable std::mutex m_inUse;
    mutable Formula m_formula;
};

} // namespace

std::vector<ProblemKind> realProblems() {
    using evolution::make;
    return {
        {"sphere",
         {QT_TRANSLATE_NOOP("Label", "Sphere")},
         {QT_TRANSLATE_NOOP("Label", "One smooth hill: minus the sum of the squares of the genes.")},
         make<Landscape, SeparateCosts<sphereCost>>,
         true,
         {},
         true},
        {"rastrigin",
         {QT_TRANSLATE_NOOP("Label", "Rastrigin")},
         {QT_TRANSLATE_NOOP("Label",
                            "A hill covered with small peaks, of which the one in the middle is the highest.")},
         make<Landscape, SeparateCosts<rastriginCost>>,
         true,
         {},
         true},
        {"formula",
         {QT_TRANSLATE_NOOP("Label", "Your formula")},
         {QT_TRANSLATE_NOOP("Label", "The fitness is the formula that you type under Parameters.")},
         make<Landscape, TypedLandscape>,
         true,
         {"fitness", "low", "high"}},
    };
}

} // namespace lifebench::problems
