#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/evolution/selection.h"
#include "core/support/error.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

/// A target, and three others.
constexpr std::size_t fewestForADifference = 4;

void requireEnoughForADifference(std::size_t living) {
    if (living < fewestForADifference) {
        throw InputError(Core::tr(
            "differential_evolution makes each child from four individuals, so population must be at least 4"));
    }
}

/// Storn and Price's rand/1/bin. A child counts as that of its target, which is the one that it may replace.
class DifferentialEvolution final : public Algorithm {
public:
    explicit DifferentialEvolution(const Parameters& parameters)
        : m_scale(parameters.real(keys::deScale)), m_crossover(parameters.real(keys::deCrossover)) {}

    [[nodiscard]] Proposals ask(const Cohort& cohort, Random& random) const override {
        requireEnoughForADifference(cohort.living());
        const Bounds bounds = cohort.bounds();
        std::vector<std::vector<double>> living(cohort.living());
        for (std::size_t place = 0; place < living.size(); ++place) {
            living[place] = cohort.genes(place);
        }
        Proposals children{.origins = {}, .genes = living};
        for (std::size_t target = 0; target < living.size(); ++target) {
            children.origins.push_back({{target, target}, 1});
            const auto [own, base, from, to] = withThreeOthers(target, living.size(), random);
            std::vector<double>& genes = children.genes[own];
            const std::size_t certain = random.below(static_cast<std::uint32_t>(genes.size()));
            for (std::size_t gene = 0; gene < genes.size(); ++gene) {
                if (random.chance(m_crossover) || gene == certain) {
                    const double value = living[base][gene] + m_scale * (living[to][gene] - living[from][gene]);
                    const bool fits = value >= bounds.low[gene] && value <= bounds.high[gene];
                    genes[gene] = fits ? value : random.uniform(bounds.low[gene], bounds.high[gene]);
                }
            }
        }
        return children;
    }

    std::vector<std::size_t> tell(const Cohort& cohort, Random& /*random*/) override {
        std::vector<std::size_t> kept(cohort.living());
        std::iota(kept.begin(), kept.end(), 0);
        for (std::size_t target = 0; target < cohort.children.size(); ++target) {
            const std::size_t child = cohort.living() + target;
            kept[target] = cohort.fitness[child] >= cohort.fitness[target] ? child : target;
        }
        return kept;
    }

    [[nodiscard]] std::vector<double> expectedChildren(const Cohort& cohort) const override {
        return std::vector<double>(cohort.living(), 1);
    }

private:
    static std::array<std::size_t, fewestForADifference> withThreeOthers(std::size_t target, std::size_t living,
                                                                         Random& random) {
        std::array<std::size_t, fewestForADifference> places{target};
        for (std::size_t drawn = 1; drawn < places.size();) {
            places[drawn] = random.below(static_cast<std::uint32_t>(living));
            drawn += std::ranges::count(std::span(places).first(drawn), places[drawn]) == 0 ? 1 : 0;
        }
        return places;
    }

    double m_scale;
    double m_crossover;
};

} // namespace

AlgorithmKind differentialEvolutionKind() {
    return {
        .key = "differential_evolution",
        .label = {QT_TRANSLATE_NOOP("Label", "Differential evolution")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "Each individual has one child, which replaces it unless the child is worse. The child's new genes are those of a second individual, moved by the difference between two more.")},
        .create = make<Algorithm, DifferentialEvolution>,
        .check = [](const Parameters& parameters,
                    const Bounds& /*bounds*/) { requireEnoughForADifference(firstGeneration(parameters)); },
        .parameters =
            {{.key = keys::deScale,
              .label = {QT_TRANSLATE_NOOP("Label", "Scale of differences")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label", "Under differential evolution, the factor F by which a difference is multiplied.")},
              .maximum = 2,
              .increment = 0.1,
              .defaultValue = 0.5,
              .tuning = tunedOver(0.3, 1)},
             {.key = keys::deCrossover,
              .label = {QT_TRANSLATE_NOOP("Label", "Chance of a new gene")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label",
                  "Under differential evolution, the chance CR that a gene of a child is a new one. At least one always is.")},
              .maximum = 1,
              .increment = 0.1,
              .defaultValue = 0.9,
              .tuning = tunedOver(0, 1)}},
        .needsReals = true};
}

} // namespace lifebench::evolution
