#pragma once

#include "core/evolution/algorithm.h"
#include "core/run/model.h"
#include "core/run/state_sections.h"

namespace lifebench::evolution {

/// What selection and variation did in the last generation. They never affect a result.
struct Diagnostics {
    static constexpr SectionKind section{"diagnostics"};

    /// Throws InputError if the section is damaged. Without one, nothing has been recorded.
    static Diagnostics from(const StateSections& sections);

    /// Takes in a generation that cost this many evaluations. See Cohort for the first two; `kept` are places there.
    void record(std::span<const double> fitness, std::span<const Origin> children, std::span<const std::size_t> kept,
                std::size_t evaluations);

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
/// All that Diagnostics alone can tell.
std::vector<Metric<Diagnostics>> metricsOfDiagnostics();
MetricSpec bestShareMetric();

/// Adds all of them to a model's metrics. See MetricSpec for the last two arguments.
template <typename Source>
void addDiagnostics(std::vector<Metric<Source>>& metrics, const Diagnostics& (*diagnosticsOf)(const Source&),
                    double (*bestShareOf)(const Source&), bool (*usedWhen)(const Parameters&),
                    const QString& axis = {}) {
    const std::size_t first = metrics.size();
    for (const Metric<Diagnostics>& each : metricsOfDiagnostics()) {
        metrics.push_back({each.spec, [=](const Source& source) { return each.of(diagnosticsOf(source)); }});
    }
    metrics.push_back({bestShareMetric(), bestShareOf});
    for (Metric<Source>& metric : std::span(metrics).subspan(first)) {
        metric.spec.usedWhen = usedWhen;
        metric.spec.axis = axis;
    }
}

} // namespace lifebench::evolution
