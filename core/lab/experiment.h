#pragma once

#include "core/run/run.h"

namespace lifebench::lab {

constexpr std::int64_t maxRuns = 1'000'000;

/// One value of a varied parameter, or one freely listed arm.
struct Level {
    QString label;
    Changes changes;
};

/// Something that differs between arms.
struct Factor {
    QString key; ///< A parameter or a cell. Empty for a free list of arms.
    std::vector<Level> levels;

    /// Each of these changes to one address as a level.
    static Factor of(const Changes& values);

    /// Whether its levels can stand along a numeric axis.
    [[nodiscard]] bool isNumeric() const;
    [[nodiscard]] double number(std::size_t level) const {
        return std::get<double>(levels[level].changes.front().value);
    }
};

/// The numbers from `low` to `high`, free of binary noise. Throws InputError if there are none, or too many.
NumberList numberRange(double low, double high, double step);

/// Reads `KEY=A,B,...` or `KEY=LO:HI:STEP`.
Factor factorFromText(const ParameterTable& table, const QString& text);

/// A preset, its arms (every combination of the factors' levels), and how often and how long each is run.
/// Runs are numbered repeat by repeat, so that an experiment that is stopped early is still balanced.
struct Experiment {
    Preset preset;
    std::vector<Factor> factors;
    int repeats = 30;
    bool countsEvaluations = false;
    std::int64_t budget = 0; ///< In evaluations or in steps.
    QString metric;          ///< The one that is tested.
    bool audit = false;
    int engine = engineRevision;

    /// Throws InputError unless every run can be made. The others assume that this has passed.
    void check() const;

    /// Reasons to doubt what it will show, such as a varied parameter that has no effect.
    [[nodiscard]] QStringList warnings() const;

    [[nodiscard]] std::size_t armCount() const;
    [[nodiscard]] std::size_t runCount() const { return armCount() * static_cast<std::size_t>(repeats); }
    [[nodiscard]] std::size_t armOf(std::size_t run) const { return run % armCount(); }
    [[nodiscard]] std::size_t repeatOf(std::size_t run) const { return run / armCount(); }

    /// Which level of a factor an arm has. The first factor varies fastest, so arms that are compared stand together.
    [[nodiscard]] std::size_t levelOf(std::size_t arm, std::size_t factor) const;

    /// The labels of an arm's levels, from this factor on.
    [[nodiscard]] QString label(std::size_t arm, std::size_t firstFactor = 0) const;

    /// The same in every arm, and different in every repeat.
    [[nodiscard]] Seed seedOf(std::size_t repeat) const;
    [[nodiscard]] Preset presetOf(std::size_t run) const;

    [[nodiscard]] std::vector<MetricSpec> metrics() const { return presetOf(0).metrics(); }
    [[nodiscard]] MetricSpec testedMetric() const;

    /// The evaluation counts at which every arm is sampled. Empty if the budget is in steps.
    [[nodiscard]] std::vector<std::int64_t> samplePoints() const;
};

} // namespace lifebench::lab
