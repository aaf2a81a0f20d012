#pragma once

#include "core/evolution/survival.h"
#include "core/run/model.h"
#include "core/run/state_sections.h"

namespace lifebench::evolution {

/// What selection and variation did in the last generation. They never affect a result.
struct Diagnostics {
    static constexpr SectionKind section{"diagnostics"};

    /// Throws InputError if the section is damaged. Without one, nothing has been recorded.
    static Diagnostics from(const StateSections& sections);

    /// Takes in a generation that left `kept` of the contest, and cost this many evaluations.
    void record(const Contest& contest, std::span<const std::size_t> kept, std::size_t evaluations);
    /// Adds the values in the order of diagnosticMetrics.
    void appendTo(std::vector<double>& metrics, double bestShare) const;
    [[nodiscard]] QByteArray packed() const;

    double variationEffect = 0;
    double selectionIntensity = 0;
    double pressure = 0;
    double selectionLoss = 0;
    double betterChildren = 0;
    double pressureSum = 0;
    double generations = 0;
};

/// The flag `diagnostics`.
ParameterSpec diagnosticsParameter(Label group);
/// See MetricSpec for the arguments.
std::vector<MetricSpec> diagnosticMetrics(bool (*usedWhen)(const Parameters&), const QString& axis = {});

} // namespace lifebench::evolution
