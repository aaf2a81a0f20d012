#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/selection.h"

namespace lifebench::evolution {
namespace {

/// The (1+1) EA. Given several individuals, it goes on from the best.
class HillClimber final : public Algorithm {
public:
    [[nodiscard]] Proposals ask(const Cohort& /*cohort*/, Random& /*random*/) const override {
        return {{Origin{.places = {0, 0}, .parentCount = 1}}};
    }

    std::vector<std::size_t> tell(const Cohort& cohort, Random& /*random*/) override {
        return {cohort.fitness.back() >= cohort.fitness.front() ? cohort.living() : 0};
    }

    [[nodiscard]] std::vector<double> expectedChildren(const Cohort& cohort) const override {
        std::vector<double> expected(cohort.living());
        expected.front() = 1;
        return expected;
    }
};

} // namespace

AlgorithmKind hillClimberKind() {
    return {.key = "hill_climber",
            .label = {QT_TRANSLATE_NOOP("Label", "Hill climber")},
            .summary = {QT_TRANSLATE_NOOP(
                "Label", "There is one parent. Its mutated child replaces it, unless the child is worse.")},
            .create = make<Algorithm, HillClimber>,
            .variation = Variation::Mutation,
            .hasPopulation = false};
}

} // namespace lifebench::evolution
