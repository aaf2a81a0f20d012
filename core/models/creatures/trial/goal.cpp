#include "core/models/creatures/trial/goal.h"

#include "core/evolution/evaluation.h"
#include "core/text/formula.h"

#include <cmath>

namespace lifebench::creatures {

std::span<const Quantity> quantities() {
    constexpr Label inMetres{QT_TRANSLATE_NOOP("Label", "m")};
    static const std::array<Quantity, 7> all{{
        {"distance",
         {QT_TRANSLATE_NOOP("Label", "Distance")},
         inMetres,
         2,
         [](const Genome&, double distance, const Gait&) { return distance; },
         {0, 50}},
        {"height",
         {QT_TRANSLATE_NOOP("Label", "Highest leap")},
         inMetres,
         2,
         [](const Genome&, double, const Gait& gait) { return gait.tally.peak; },
         {0, 3}},
        {"airtime",
         {QT_TRANSLATE_NOOP("Label", "Share of time in the air")},
         {},
         2,
         [](const Genome&, double, const Gait& gait) { return gait.airborne(); },
         {0, 1}},
        {"work",
         {QT_TRANSLATE_NOOP("Label", "Muscle work")},
         {QT_TRANSLATE_NOOP("Label", "J")},
         0,
         [](const Genome&, double, const Gait& gait) { return gait.tally.work; },
         {0, 10'000}},
        {"turns",
         {QT_TRANSLATE_NOOP("Label", "Turns")},
         {},
         1,
         [](const Genome&, double, const Gait& gait) { return std::abs(gait.turns); },
         {0, 20}},
        {"joints",
         {QT_TRANSLATE_NOOP("Label", "Joints")},
         {},
         0,
         [](const Genome& genome, double, const Gait&) { return static_cast<double>(genome.joints.size()); },
         {minJoints, maxJoints}},
        {"muscles",
         {QT_TRANSLATE_NOOP("Label", "Muscles")},
         {},
         0,
         [](const Genome& genome, double, const Gait&) { return static_cast<double>(genome.muscles.size()); },
         {minJoints - 1, maxJoints * (maxJoints - 1) / 2.0}},
    }};
    return all;
}

std::vector<Choice> readyGoals() {
    return {{"distance", {QT_TRANSLATE_NOOP("Label", "Far")}},
            {"height", {QT_TRANSLATE_NOOP("Label", "High")}},
            {"1000 * distance / (work + 100)", {QT_TRANSLATE_NOOP("Label", "Efficient")}},
            {"distance - 300 * airtime", {QT_TRANSLATE_NOOP("Label", "Without hopping")}}};
}

Goal::Goal(const QString& formula) {
    QStringList names;
    for (const Quantity& quantity : quantities()) {
        names << quantity.key;
    }
    m_formula = std::make_unique<Formula>(formula, names);
}

Goal::~Goal() = default;

double Goal::fitnessOf(const Genome& genome, double distance, const Gait& gait) const {
    std::vector<double> values;
    for (const Quantity& quantity : quantities()) {
        values.push_back(quantity.of(genome, distance, gait));
    }
    const double value = (*m_formula)(values);
    if (!std::isfinite(value)) {
        return evolution::unfit;
    }
    return value + 0.0; // Minus zero would be written with its sign.
}

std::optional<double> Goal::usualWorst() const {
    std::optional<double> worst;
    for (unsigned corner = 0; corner < 1U << quantities().size(); ++corner) {
        std::vector<double> values;
        for (const Quantity& quantity : quantities()) {
            values.push_back((corner >> values.size() & 1U) != 0 ? quantity.usual.high : quantity.usual.low);
        }
        if (const double value = (*m_formula)(values) + 0.0; std::isfinite(value)) {
            worst = std::min(worst.value_or(value), value);
        }
    }
    return worst;
}

} // namespace lifebench::creatures
