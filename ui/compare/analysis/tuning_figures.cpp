#include "ui/compare/analysis/tuning_figures.h"

#include "core/lab/experiment/arm_names.h"
#include "core/text/amount_text.h"
#include "ui/compare/analysis/outcome_figures.h"
#include "ui/compare/analysis/panels.h"

#include <QCoreApplication>

namespace lifebench::lab {
namespace {

class TuningFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::TuningFigures)
};

/// Null unless its first round has been judged.
const Race* judgedRaceOf(const Findings& findings, std::size_t arm) {
    const std::optional<std::size_t> own = findings.layout.ownArms[arm];
    const Race* const race = own ? findings.study.tuning.races[*own].get() : nullptr;
    return race != nullptr && !race->candidates().front().scores.empty() ? race : nullptr;
}

void addCandidates(Chart& chart, const Race& race, const Tunable& tunable, const MetricSpec& metric, Cloud tried) {
    Cloud chosen{tried.color, 5, {}, tried.name};
    for (std::size_t index = 0; index < race.candidates().size(); ++index) {
        // Those that went further had other seeds too, which would not be like for like.
        std::vector<double> scores = race.candidates()[index].scores;
        scores.resize(race.sharedSeeds());
        const QPointF at(tunable.valueIn(race.parametersOf(index)), Quartiles::of(scores).median);
        if (!std::isnan(at.x()) && !std::isnan(at.y())) {
            (race.winner() == index ? chosen : tried).dots
                << Dot{at, -1,
                       TuningFigures::tr("%1, %2 %3: %4")
                           .arg(tried.name, chart.xTitle, localNumber(at.x()), valueWithUnit(at.y(), metric))};
        }
    }
    chart.clouds.insert(chart.clouds.size() / 2, tried);
    chart.clouds << chosen;
}

/// Only the tuned runs can be opened, so the others' dots lead nowhere.
void addBox(Chart& chart, const Chart& from, qsizetype group, bool isTuned) {
    BoxSummary box = from.boxes[group];
    for (Dot& dot : box.dots) {
        dot.at.rx() += static_cast<double>(chart.boxes.size() - group);
        dot.id = isTuned ? dot.id : -1;
        dot.text = isTuned ? dot.text : dot.text.section(u'\n', 0, 0);
    }
    box.name = from.xCategories[group];
    chart.boxes << box;
    chart.xCategories << (isTuned ? TuningFigures::tr("%1, tuned") : TuningFigures::tr("%1, untuned")).arg(box.name);
}

} // namespace

Figure tuningFigure(const Findings& findings) {
    const Experiment& experiment = *findings.study.experiment;
    const ParameterTable& parameters = experiment.preset.model->info().parameters;
    const MetricSpec metric = experiment.metricSpec(tuningMetricOf(experiment));
    std::vector<std::pair<QString, Tunable>> keys;
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        const Race* const race = judgedRaceOf(findings, arm);
        for (const Tunable& tunable : race != nullptr ? race->tunables() : std::vector<Tunable>()) {
            if (std::ranges::count(keys, tunable.name(), &std::pair<QString, Tunable>::first) == 0) {
                keys.emplace_back(tunable.name(), tunable);
            }
        }
    }
    Figure figure{.title = {}, .charts = {}, .arrangement = Arrangement::Panels};
    for (const auto& [key, shown] : keys) {
        const Chart model{
            .key = {},
            .title = {},
            .unit = metric.unit.text(),
            .xTitle = parameters.contains(key) ? parameters.at(key).label.text() : key,
            .series = {},
            .yTitle = metricTitle(metric),
            .caption = TuningFigures::tr(
                "Each dot is a candidate, at its median in the first round; the large ones were chosen. Their other settings differ too."),
            .xScale = shown.range.spacing == Spacing::Logarithmic ? Scale::Log : Scale::Linear,
            .yScale = scaleOf(metric)};
        const auto addArm = [&, name = key](Chart& chart, std::size_t arm, const QString& group, const QColor& color) {
            const Race* const race = judgedRaceOf(findings, arm);
            if (race == nullptr) {
                return;
            }
            for (const Tunable& tunable : race->tunables()) {
                if (tunable.name() == name) {
                    addCandidates(chart, *race, tunable, metric, {color, 2, {}, group});
                }
            }
        };
        figure.charts << panelFigure(findings, model, addArm).charts;
    }
    figure.charts.removeIf([](const Chart& chart) { return chart.clouds.isEmpty(); });
    std::ranges::stable_sort(figure.charts, {}, [](const Chart& chart) { return chart.key.toInt(); });
    return figure;
}

Figure beforeAndAfterFigure(const Findings& before, const Findings& after) {
    const Figure untuned = boxesFigure(before);
    Figure figure = boxesFigure(after);
    for (qsizetype panel = 0; Chart & chart : figure.charts) {
        const std::array<Chart, 2> halves{untuned.charts[panel++], chart};
        chart.boxes.clear();
        chart.xCategories.clear();
        chart.caption += u' ' + TuningFigures::tr("Both have the same seeds, which tuning never saw.");
        for (qsizetype group = 0; group < halves[1].boxes.size(); ++group) {
            addBox(chart, halves[0], group, false);
            addBox(chart, halves[1], group, true);
        }
    }
    return figure;
}

} // namespace lifebench::lab
