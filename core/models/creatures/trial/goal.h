#pragma once

#include "core/models/creatures/genome/genes.h"
#include "core/models/creatures/trial/gait.h"
#include "core/parameters/parameter_table.h"

namespace lifebench {
class Formula;
}

namespace lifebench::creatures {

/// Something about a body and its trial that a fitness formula can name.
struct Quantity {
    const char* key;
    Label label;
    Label unit;
    int decimals;
    double (*of)(const Genome& genome, double distance, const Gait& gait);
    GeneRange usual; ///< Wide enough for any body worth having. It is fixed, since reference points rest on it.
};

/// The distance is the first.
std::span<const Quantity> quantities();

/// Formulas that are known to breed what their names say.
std::vector<Choice> readyGoals();

/// A fitness formula over the quantities. One thread at a time may use it.
class Goal {
public:
    /// Throws FormulaError.
    explicit Goal(const QString& formula);
    ~Goal();

    /// Where the formula gives no finite number, the body is unfit.
    [[nodiscard]] double fitnessOf(const Genome& genome, double distance, const Gait& gait) const;

    /// The least number that it gives with each quantity at an end of its usual range. Empty if it gives none.
    [[nodiscard]] std::optional<double> usualWorst() const;

private:
    std::unique_ptr<Formula> m_formula;
};

} // namespace lifebench::creatures
