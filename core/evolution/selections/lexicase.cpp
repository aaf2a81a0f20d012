#include "core/evolution/keys.h"
#include "core/evolution/selections/case_filter.h"
#include "core/evolution/selections/selections.h"

namespace lifebench::evolution {
namespace {

ParameterSpec toleranceParameter() {
    return {
        .key = keys::tolerance,
        .label = {QT_TRANSLATE_NOOP("Label", "Tolerance")},
        .help = {QT_TRANSLATE_NOOP(
            "Label",
            "How near the best a partial score must be. Automatic allows the median absolute deviation for real numbers, which are hardly ever equal, and nothing for whole ones.")},
        .type = ValueType::Choice,
        .defaultValue = QString("auto"),
        .choices = {{"auto", {QT_TRANSLATE_NOOP("Label", "Automatic")}},
                    {"none", {QT_TRANSLATE_NOOP("Label", "None")}},
                    {"median", {QT_TRANSLATE_NOOP("Label", "Median deviation")}}}};
}

class Lexicase final : public Selection {
public:
    explicit Lexicase(const Parameters& parameters)
        : m_tolerance(
              static_cast<Tolerance>(toleranceParameter().choiceKeys().indexOf(parameters.choice(keys::tolerance)))) {}

    /// An estimate, since the exact chances would take every order of the cases.
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        constexpr int orders = 4000;
        CaseFilter cases(pool, m_tolerance);
        Random random(0, {});
        std::vector<double> weights(pool.size());
        for (int order = 0; order < orders && !pool.isAbandoned(); ++order) {
            cases.filter(random);
            const std::vector<std::uint32_t> left = cases.finalists();
            for (const std::uint32_t place : left) {
                weights[place] += 1 / static_cast<double>(left.size());
            }
        }
        return weights;
    }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        CaseFilter cases(pool, m_tolerance);
        for (Origin& child : children) {
            for (std::size_t parent = 0; parent < child.parentCount && !pool.isAbandoned(); ++parent) {
                cases.filter(random);
                child.places[parent] = cases.drawFinalist(random);
            }
        }
    }

private:
    Tolerance m_tolerance;
};

} // namespace

SelectionMethod lexicaseMethod() {
    return {
        .key = "lexicase",
        .label = {QT_TRANSLATE_NOOP("Label", "Lexicase")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "For each parent, the partial scores are taken in a random order, and each keeps only those that do best on it.")},
        .create = make<Selection, Lexicase>,
        .parameters = {toleranceParameter()},
        .needs = {.cases = true},
        .hasWeights = false};
}

} // namespace lifebench::evolution
