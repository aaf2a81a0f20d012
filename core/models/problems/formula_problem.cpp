#include "core/evolution/keys.h"
#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/text/formula.h"
#include "core/text/formula_terms.h"

#include <QRegularExpression>
#include <mutex>

namespace lifebench::problems {
namespace {

/// A formula over the genes, as a score: unfit unless it is finite. One thread at a time may call it.
class GeneFormula {
public:
    /// Throws FormulaError.
    static void check(const QString& text, const Shape& shape) { const Formula parsed(text, shape.geneNames()); }

    /// The text must have been checked.
    GeneFormula(const QString& text, double sign) : m_sign(sign) {
        // It is given only the genes that it names, since a long sum has thousands of terms.
        static const QRegularExpression name(R"(\bx(\d+))");
        QStringList names;
        for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
            if (!names.contains(match.captured())) {
                names << match.captured();
                m_genes.push_back(match.captured(1).toUInt() - 1);
            }
        }
        m_values.resize(m_genes.size());
        m_formula = std::make_unique<Formula>(text, names);
    }

    double operator()(const Genome& genome, const Shape& shape) {
        std::ranges::transform(m_genes, m_values.begin(), [&](std::size_t gene) { return shape.geneOf(genome, gene); });
        const double value = m_sign * (*m_formula)(m_values);
        if (!std::isfinite(value)) {
            return evolution::unfit;
        }
        return value + 0.0; // Minus zero would be written with its sign.
    }

private:
    double m_sign;
    std::vector<std::size_t> m_genes;
    std::vector<double> m_values;
    std::unique_ptr<Formula> m_formula;
};

class TypedLandscape final : public Landscape {
public:
    explicit TypedLandscape(const Parameters& parameters)
        : m_shape(typedShape(parameters)), m_sign(aimOf(parameters).shown(1)), m_optimum(typedOptimum(parameters)) {
        for (int place = 0; const QString& text : evolution::objectiveFormulas(parameters)) {
            atPlace(cellKey(evolution::keys::objectives, place++), [&] { GeneFormula::check(text, m_shape); });
            m_objectives.emplace_back(text, m_sign);
        }
        if (m_objectives.empty()) {
            GeneFormula::check(parameters.text(keys::fitness), m_shape);
            m_objectives.emplace_back(parameters.text(keys::fitness), m_sign);
        }
        if (parameters.choice(keys::cases) == u"terms") {
            m_summed = evolution::objectiveFormulas(parameters).value(0, parameters.text(keys::fitness));
        }
    }

    [[nodiscard]] double fitness(const Genome& genome) const override {
        const std::scoped_lock lock(m_inUse);
        return m_objectives.front()(genome, m_shape);
    }
    [[nodiscard]] std::vector<double> objectives(const Genome& genome) const override {
        if (m_objectives.size() == 1) {
            return {};
        }
        const std::scoped_lock lock(m_inUse);
        return valuesOf(m_objectives, genome);
    }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        if (m_summed.isEmpty()) {
            return {};
        }
        const std::scoped_lock lock(m_inUse);
        if (m_terms.empty()) {
            for (const Term& term : termsOf(m_summed)) {
                m_terms.emplace_back(term.text, m_sign * term.sign);
            }
        }
        return valuesOf(m_terms, genome);
    }
    [[nodiscard]] std::optional<double> optimum() const override { return m_optimum; }

private:
    /// One that is unfit makes all so.
    [[nodiscard]] std::vector<double> valuesOf(std::span<GeneFormula> formulas, const Genome& genome) const {
        std::vector<double> values(formulas.size());
        std::ranges::transform(formulas, values.begin(), [&](GeneFormula& each) { return each(genome, m_shape); });
        if (std::ranges::count(values, evolution::unfit) > 0) {
            std::ranges::fill(values, evolution::unfit);
        }
        return values;
    }

    Shape m_shape;
    double m_sign;
    std::optional<double> m_optimum;
    QString m_summed; ///< The formula whose terms are the cases, if any.
    mutable std::mutex m_inUse;
    mutable std::vector<GeneFormula> m_objectives;
    mutable std::vector<GeneFormula> m_terms; ///< Parsed when they are first needed.
};

Aim formulaAim(const Parameters& parameters) {
    Aim aim = typedAim(parameters);
    aim.objectives = static_cast<std::size_t>(std::max<qsizetype>(1, evolution::objectiveFormulas(parameters).size()));
    aim.hasError = aim.hasError && aim.objectives == 1;
    return aim;
}

} // namespace

ProblemKind formulaProblem() {
    return {"formula",
            {QT_TRANSLATE_NOOP("Label", "Your formula")},
            {QT_TRANSLATE_NOOP("Label", "A genome is scored by the formula that you type under Parameters.")},
            evolution::make<Landscape, TypedLandscape>,
            typedShape,
            formulaAim,
            typedKeys() << keys::fitness << keys::cases << evolution::keys::objectives << evolution::keys::reference};
}

} // namespace lifebench::problems
