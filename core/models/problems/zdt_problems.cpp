#include "core/evolution/keys.h"
#include "core/evolution/selection.h"
#include "core/models/problems/landscape.h"

#include <numbers>
#include <numeric>

namespace lifebench::problems {
namespace {

/// Zitzler, Deb and Thiele's two costs: f1 is the first gene, and f2 is g h, where g grows with the other genes.
template <double (*h)(double f1, double g)> class Zdt final : public Landscape {
public:
    [[nodiscard]] double fitness(const Genome& genome) const override { return 0 - genome.reals.front(); }
    [[nodiscard]] std::vector<double> objectives(const Genome& genome) const override {
        const std::vector<double>& x = genome.reals;
        const double g = 1 + 9 * std::accumulate(x.begin() + 1, x.end(), 0.0) / static_cast<double>(x.size() - 1);
        return {fitness(genome), 0 - g * h(x.front(), g)};
    }
};

double convexFront(double f1, double g) {
    return 1 - std::sqrt(f1 / g);
}

double concaveFront(double f1, double g) {
    return 1 - (f1 / g) * (f1 / g);
}

double brokenFront(double f1, double g) {
    return convexFront(f1, g) - f1 / g * portable::sin(10 * std::numbers::pi * f1);
}

template <double (*h)(double, double)> ProblemKind zdtKind(const QString& key, Label label, Label summary) {
    return {.key = key,
            .label = label,
            .summary = summary,
            .create = evolution::make<Landscape, Zdt<h>>,
            .shape = [](const Parameters& /*parameters*/) { return Shape::alike(30, GeneKind::Reals, 0, 1); },
            .aim = [](const Parameters& /*parameters*/) { return Aim{.isCost = true, .objectives = 2}; },
            .reads = {evolution::keys::reference},
            .hasFixedLength = true,
            .usualReference = {1.1, 1.1}};
}

} // namespace

std::vector<ProblemKind> zdtProblems() {
    return {zdtKind<convexFront>("zdt1", {QT_TRANSLATE_NOOP("Label", "ZDT1")},
                                 {QT_TRANSLATE_NOOP("Label", "Two costs in conflict, with a front that is convex.")}),
            zdtKind<concaveFront>("zdt2", {QT_TRANSLATE_NOOP("Label", "ZDT2")},
                                  {QT_TRANSLATE_NOOP("Label", "Two costs in conflict, with a front that is concave.")}),
            zdtKind<brokenFront>("zdt3", {QT_TRANSLATE_NOOP("Label", "ZDT3")},
                                 {QT_TRANSLATE_NOOP("Label", "Two costs in conflict, with a front in five pieces.")})};
}

} // namespace lifebench::problems
