#include "core/evolution/diagnostics.h"

#include "core/evolution/keys.h"
#include "core/support/packed.h"

namespace lifebench::evolution {

namespace {

constexpr Label shareUnit{QT_TRANSLATE_NOOP("Label", "share")};

ChartGroup sharesChart() {
    return {"selection_shares", {QT_TRANSLATE_NOOP("Label", "Shares")}};
}

} // namespace

Diagnostics Diagnostics::from(const StateSections& sections) {
    const std::optional<StateSection> stored = sections.find(section);
    if (!stored) {
        return {};
    }
    Unpacker bytes(stored->bytes);
    const auto diagnostics = bytes.take<Diagnostics>();
    const auto isFinite = [&](const Metric<Diagnostics>& metric) { return std::isfinite(metric.of(diagnostics)); };
    requireSoundState(bytes.atEnd() && diagnostics.generations >= 0 && std::isfinite(diagnostics.generations) &&
                      std::ranges::all_of(metricsOfDiagnostics(), isFinite));
    return diagnostics;
}

void Diagnostics::record(std::span<const double> fitness, std::span<const Origin> children,
                         std::span<const std::size_t> kept, std::size_t evaluations) {
    const std::size_t living = fitness.size() - children.size();
    const std::vector<double> levels = Levels(fitness).values;
    const Moments before = Moments::of(std::span(levels).first(living));

    std::vector<char> leavesTrace(living);
    double gain = 0;
    double better = 0;
    for (std::size_t place = living; const Origin& child : children) {
        const std::span<const std::size_t> parents = child.parents();
        const double first = parents.empty() ? before.mean : levels[parents.front()];
        const double last = parents.empty() ? before.mean : levels[parents.back()];
        gain += levels[place] - (first + last) / 2;
        better += levels[place] > std::max(first, last) ? 1 : 0;
        for (const std::size_t parent : parents) {
            leavesTrace[parent] = 1;
        }
        ++place;
    }
    double rise = 0;
    double newOnes = 0;
    for (const std::size_t place : kept) {
        rise += levels[place] - before.mean;
        if (place < living) {
            leavesTrace[place] = 1;
        } else {
            ++newOnes;
        }
    }

    const auto size = static_cast<double>(living);
    const double born = std::max(1.0, static_cast<double>(children.size()));
    const auto inDeviations = [&](double sum) { return before.deviation > 0 ? sum / size / before.deviation : 0; };
    variationEffect = inDeviations(newOnes * gain / born);
    selectionIntensity = inDeviations(rise) - variationEffect;
    pressure = 100 * selectionIntensity / static_cast<double>(evaluations);
    selectionLoss = static_cast<double>(std::count(leavesTrace.begin(), leavesTrace.end(), 0)) / size;
    betterChildren = better / born;
    pressureSum += pressure;
    ++generations;
}

QByteArray Diagnostics::packed() const {
    QByteArray bytes;
    pack(bytes, *this);
    return bytes;
}

ParameterSpec diagnosticsParameter(Label group) {
    return {
        .key = keys::diagnostics,
        .label = {QT_TRANSLATE_NOOP("Label", "Diagnostics")},
        .help = {QT_TRANSLATE_NOOP(
            "Label",
            "Also measures how hard each generation selects, and what variation costs or gives. No result changes.")},
        .group = group,
        .type = ValueType::Boolean,
        .defaultValue = false,
        .effect = Effect::Restart,
        .movesWorld = false};
}

MetricSpec bestShareMetric() {
    return {.key = "best_share",
            .label = {QT_TRANSLATE_NOOP("Label", "Copies of the best")},
            .help = {QT_TRANSLATE_NOOP(
                "Label",
                "The share of the living that have the genome of the best. With no variation, it shows the takeover.")},
            .unit = shareUnit,
            .chart = sharesChart()};
}

std::vector<Metric<Diagnostics>> metricsOfDiagnostics() {
    constexpr Label deviations{QT_TRANSLATE_NOOP("Label", "sd")};
    constexpr Label perHundred{QT_TRANSLATE_NOOP("Label", "sd per 100 evaluations")};
    const ChartGroup changes{"fitness_change", {QT_TRANSLATE_NOOP("Label", "Change of the mean")}};
    const ChartGroup pressures{"pressure", {QT_TRANSLATE_NOOP("Label", "Pressure")}};
    return {
        {{.key = "variation_effect",
          .label = {QT_TRANSLATE_NOOP("Label", "Variation effect")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "How far mutation and crossover moved the mean fitness in the last generation, in standard deviations.")},
          .unit = deviations,
          .chart = changes},
         &Diagnostics::variationEffect},
        {{.key = "selection_intensity",
          .label = {QT_TRANSLATE_NOOP("Label", "Selection intensity")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "How far the choice of parents and survivors moved the mean fitness in the last generation, in standard deviations.")},
          .unit = deviations,
          .chart = changes},
         &Diagnostics::selectionIntensity},
        {{.key = "pressure",
          .label = {QT_TRANSLATE_NOOP("Label", "Pressure")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The selection intensity for each 100 evaluations that the generation spent.")},
          .unit = perHundred,
          .chart = pressures,
          .prominent = true},
         &Diagnostics::pressure},
        {{.key = "mean_pressure",
          .label = {QT_TRANSLATE_NOOP("Label", "Mean pressure")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean of the pressure over all generations so far.")},
          .unit = perHundred,
          .chart = pressures,
          .prominent = true,
          .role = MetricRole::Pressure},
         [](const Diagnostics& all) { return all.pressureSum / std::max(all.generations, 1.0); }},
        {{.key = "selection_loss",
          .label = {QT_TRANSLATE_NOOP("Label", "Selection loss")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The share of the last generation that neither went on nor became a parent.")},
          .unit = shareUnit,
          .better = Better::Lower,
          .chart = sharesChart()},
         &Diagnostics::selectionLoss},
        {{.key = "better_children",
          .label = {QT_TRANSLATE_NOOP("Label", "Better children")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The share of the last children that are fitter than their best parent.")},
          .unit = shareUnit,
          .chart = sharesChart()},
         &Diagnostics::betterChildren},
    };
}

} // namespace lifebench::evolution
