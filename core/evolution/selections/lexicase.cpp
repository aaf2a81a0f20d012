#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/support/quantile.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

/// In the order of the choices of the parameter `tolerance`.
enum class Tolerance : std::uint8_t { Auto, None, Median };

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

double medianDeviation(std::vector<double> scores) {
    for (const double middle = median(scores); double& score : scores) {
        score = std::abs(score - middle);
    }
    return median(std::move(scores));
}

/// One partial score of each of the living.
struct Case {
    std::vector<double> scores;
    double tolerance = 0;
    std::vector<std::size_t> leaders; ///< Those left if it comes first, which is the costly step.

    void narrow(std::vector<std::size_t>& left) const {
        double best = unfit;
        for (const std::size_t place : left) {
            best = std::max(best, scores[place]);
        }
        std::erase_if(left, [&](std::size_t place) { return scores[place] < best - tolerance; });
    }
};

class CaseFilter {
public:
    CaseFilter(const Pool& pool, Tolerance tolerance) : m_cases(pool.cases.front().size()) {
        for (std::size_t number = 0; Case & each : m_cases) {
            for (std::size_t place = 0, eligible = pool.eligible(); place < eligible; ++place) {
                each.scores.push_back(pool.cases[place][number]);
                each.leaders.push_back(place);
            }
            const bool isWhole =
                std::ranges::all_of(each.scores, [](double score) { return score == std::floor(score); });
            each.scores = Levels(each.scores).values;
            if (tolerance == Tolerance::Median || (tolerance == Tolerance::Auto && !isWhole)) {
                each.tolerance = medianDeviation(each.scores);
            }
            each.narrow(each.leaders);
            ++number;
        }
    }

    /// Those that pass all cases in a fresh random order.
    const std::vector<std::size_t>& finalists(Random& random) {
        for (std::size_t used = 0; used < m_cases.size() && (used == 0 || m_left.size() > 1); ++used) {
            std::swap(m_cases[used], m_cases[used + random.below(static_cast<std::uint32_t>(m_cases.size() - used))]);
            if (used == 0) {
                m_left = m_cases.front().leaders;
            } else {
                m_cases[used].narrow(m_left);
            }
        }
        return m_left;
    }

private:
    std::vector<Case> m_cases;
    std::vector<std::size_t> m_left;
};

class Lexicase final : public Selection {
public:
    explicit Lexicase(const Parameters& parameters)
        : m_tolerance(
              static_cast<Tolerance>(toleranceParameter().choiceKeys().indexOf(parameters.choice(keys::tolerance)))) {}

    /// An estimate, since the exact chances would take every order of the cases.
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        constexpr int orders = 4000;
        CaseFilter filter(pool, m_tolerance);
        Random random(0, {});
        std::vector<double> weights(pool.size());
        for (int order = 0; order < orders && !pool.isAbandoned(); ++order) {
            const std::vector<std::size_t>& left = filter.finalists(random);
            for (const std::size_t place : left) {
                weights[place] += 1 / static_cast<double>(left.size());
            }
        }
        return weights;
    }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        CaseFilter filter(pool, m_tolerance);
        for (Origin& child : children) {
            for (std::size_t parent = 0; parent < child.parentCount && !pool.isAbandoned(); ++parent) {
                const std::vector<std::size_t>& left = filter.finalists(random);
                child.places[parent] = left[random.below(static_cast<std::uint32_t>(left.size()))];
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
