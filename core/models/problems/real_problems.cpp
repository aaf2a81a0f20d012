#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

#include <numbers>

namespace lifebench::problems {
namespace {

using Reals = std::span<const double>;

double squared(double x) {
    return x * x;
}

/// Minus a sum of costs whose least is 0. `Terms` gives their count for a length, and each of them.
template <typename Terms> class SumOfCosts final : public Landscape {
public:
    explicit SumOfCosts(const Parameters& parameters)
        : m_terms{static_cast<std::size_t>(parameters.integer(keys::length))} {}

    [[nodiscard]] double fitness(const Genome& genome) const override {
        double sum = 0;
        for (std::size_t term = 0; term < m_terms.count; ++term) {
            sum -= m_terms.cost(genome.reals, term);
        }
        return sum;
    }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> terms(m_terms.count);
        for (std::size_t term = 0; term < terms.size(); ++term) {
            terms[term] = -m_terms.cost(genome.reals, term);
        }
        return terms;
    }
    [[nodiscard]] std::optional<double> optimum() const override { return 0; }

private:
    Terms m_terms;
};

struct SphereTerms {
    std::size_t count;

    static double cost(Reals x, std::size_t i) { return squared(x[i]); }
};

struct RastriginTerms {
    std::size_t count;

    static double cost(Reals x, std::size_t i) {
        return squared(x[i]) + 10 * (1 - portable::cos(2 * std::numbers::pi * x[i]));
    }
};

struct EllipsoidTerms {
    explicit EllipsoidTerms(std::size_t length) : count(length), weights(length, 1) {
        for (std::size_t i = 1; i < length; ++i) {
            weights[i] = portable::pow(10, 6 * static_cast<double>(i) / static_cast<double>(length - 1));
        }
    }

    [[nodiscard]] double cost(Reals x, std::size_t i) const { return weights[i] * squared(x[i]); }

    std::size_t count;
    std::vector<double> weights;
};

struct RosenbrockTerms {
    explicit RosenbrockTerms(std::size_t length) : count(length - 1) {
        if (count == 0) {
            throw InputError(Core::tr("%1 needs a length of at least %2").arg("rosenbrock").arg(2));
        }
    }

    static double cost(Reals x, std::size_t i) { return 100 * squared(x[i + 1] - squared(x[i])) + squared(1 - x[i]); }

    std::size_t count;
};

class Ackley final : public Landscape {
public:
    [[nodiscard]] double fitness(const Genome& genome) const override {
        double squares = 0;
        double waves = 0;
        for (const double x : genome.reals) {
            squares += squared(x);
            waves += portable::cos(2 * std::numbers::pi * x);
        }
        const auto count = static_cast<double>(genome.reals.size());
        // Grouped so that rounding leaves exactly 0 at the optimum.
        return 20 * (portable::exp(-0.2 * std::sqrt(squares / count)) - 1) +
               std::numbers::e * (portable::exp(waves / count - 1) - 1);
    }
    [[nodiscard]] std::optional<double> optimum() const override { return 0; }
};

Shape realsWithin(const Parameters& parameters, double reach) {
    return Shape::alike(static_cast<std::size_t>(parameters.integer(keys::length)), GeneKind::Reals, -reach, reach);
}

Shape usualReals(const Parameters& parameters) {
    return realsWithin(parameters, 5.12);
}

Aim knownCost(const Parameters& /*parameters*/) {
    return {.isCost = true, .hasError = true};
}

} // namespace

std::vector<ProblemKind> realProblems() {
    using evolution::make;
    return {
        {"sphere",
         {QT_TRANSLATE_NOOP("Label", "Sphere")},
         {QT_TRANSLATE_NOOP("Label", "One smooth bowl: the cost is the sum of the squares of the genes.")},
         make<Landscape, SumOfCosts<SphereTerms>>,
         usualReals,
         knownCost},
        {"ellipsoid",
         {QT_TRANSLATE_NOOP("Label", "Ellipsoid")},
         {QT_TRANSLATE_NOOP("Label",
                            "A narrow bowl, in which the last gene costs a million times as much as the first.")},
         make<Landscape, SumOfCosts<EllipsoidTerms>>,
         usualReals,
         knownCost},
        {"rosenbrock",
         {QT_TRANSLATE_NOOP("Label", "Rosenbrock")},
         {QT_TRANSLATE_NOOP("Label", "A long, curved valley. The cost is lowest where every gene is 1.")},
         make<Landscape, SumOfCosts<RosenbrockTerms>>,
         usualReals,
         knownCost},
        {"rastrigin",
         {QT_TRANSLATE_NOOP("Label", "Rastrigin")},
         {QT_TRANSLATE_NOOP("Label", "A bowl covered with small dips, of which the one in the middle costs least.")},
         make<Landscape, SumOfCosts<RastriginTerms>>,
         usualReals,
         knownCost},
        {"ackley",
         {QT_TRANSLATE_NOOP("Label", "Ackley")},
         {QT_TRANSLATE_NOOP("Label", "A dimpled plain of high cost, with one deep funnel in the middle.")},
         make<Landscape, Ackley>,
         [](const Parameters& p) { return realsWithin(p, 32.768); },
         knownCost},
    };
}

} // namespace lifebench::problems
