#include "ui/lab/analysis.h"

#include "core/formats/lab/experiment_tables.h"
#include "ui/lab/arm_colors.h"

#include <QLocale>

#include <cmath>

namespace lifebench::lab {
namespace {

QString shownNumber(double value, int digits = 4) {
    return QLocale().toString(value, 'g', std::abs(value) < 1000 ? digits : 7);
}

QString fixedNumber(double value) {
    return QLocale().toString(value, 'f', 2);
}

void addPoint(Series& series, double x, const Quartiles& y) {
    series.points << QPointF(x, y.median);
    series.band << Spread{x, {y.lower, y.upper}};
}

} // namespace

Analysis::Analysis(Experiment analysed, Results finished)
    : experiment(std::move(analysed)), results(std::move(finished)) {
    Findings findings(experiment, results);
    arms = std::move(findings.arms);
    comparisons = std::move(findings.comparisons);
    const std::vector<MetricSpec> metrics = experiment.metrics();
    const auto named = [&](const QString& key) {
        return std::find_if(metrics.begin(), metrics.end(), [&](const MetricSpec& each) { return each.key == key; });
    };
    const bool hasEvaluations = experiment.presetOf(0).evolves();
    const auto addCurves = [&](const QString& key, const QString& stepsKey, const MetricSpec& metric) {
        charts << curves(key, metric, hasEvaluations ? Evolving::evaluationsMetric.toString() : "step");
        if (hasEvaluations) {
            charts << curves(stepsKey, metric, "step");
        }
    };
    addCurves("curve", "steps", experiment.testedMetric());
    if (const auto explaining = named(experiment.preset.model->info().explainingMetric); explaining != metrics.end()) {
        addCurves(explaining->key, explaining->key + "_steps", *explaining);
    }
    charts << boxes();
    if (const std::optional<std::size_t> swept = sweptFactor(experiment)) {
        charts << sweep(*swept);
    }
    if (experiment.factors.size() == 2) {
        charts << heatMap();
    }
}

Chart Analysis::curves(const QString& key, const MetricSpec& metric, const QString& axis) const {
    Chart chart{key,
                metricTitle(metric),
                metric.unit.text(),
                axis == u"step" ? experiment.preset.model->info().stepLabel.text() : tr("Evaluations"),
                {}};
    for (std::size_t arm = 0; arm < std::min(arms.size(), mostCurves); ++arm) {
        Series series{arms[arm].label, armColor(experiment, arm), {}};
        for (const BandPoint& point : arms[arm].band(metric.key, axis)) {
            addPoint(series, point.x, point.y);
        }
        chart.series << series;
    }
    return chart;
}

Chart Analysis::boxes() const {
    const MetricSpec metric = experiment.testedMetric();
    Chart chart{"box",
                tr("%1, at the end").arg(metricTitle(metric)),
                metric.unit.text(),
                experiment.factors.size() == 1 ? factorTitle(experiment, 0) : tr("Arm"),
                {}};
    for (std::size_t index = 0; const ArmSummary& arm : arms) {
        BoxSummary box{armColor(experiment, index),
                       {arm.lowWhisker, arm.highWhisker},
                       {arm.spread.lower, arm.spread.upper},
                       arm.spread.median,
                       {}};
        for (std::size_t each = 0; each < arm.runs.size(); ++each) {
            const std::size_t repeat = experiment.repeatOf(arm.runs[each]->run);
            const double aside = 0.45 * (std::fmod(0.5 + 0.618034 * static_cast<double>(repeat), 1.0) -
                                         0.5); // Even, however many there are.
            box.dots << Dot{{static_cast<double>(index) + aside, arm.finals[each]},
                            static_cast<qint64>(arm.runs[each]->run),
                            tr("%1, repeat %2: %3 %4\nClick to open this run.")
                                .arg(arm.label, QString::number(repeat), shownNumber(arm.finals[each]), chart.unit)};
        }
        chart.boxes << box;
        chart.xCategories << arm.label;
        ++index;
    }
    return chart;
}

Chart Analysis::sweep(std::size_t along) const {
    const MetricSpec metric = experiment.testedMetric();
    Chart chart{
        "sweep", tr("%1, at the end").arg(metricTitle(metric)), metric.unit.text(), factorTitle(experiment, along), {}};
    const Factor& factor = experiment.factors[along];
    std::map<std::size_t, std::multimap<double, Quartiles>> lines; // By the level of the other factor, if there is one.
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
        const std::size_t line = experiment.factors.size() > 1 ? experiment.levelOf(arm, 1 - along) : 0;
        if (!arms[arm].runs.empty() && line < mostCurves) {
            lines[line].emplace(factor.number(experiment.levelOf(arm, along)), arms[arm].spread);
        }
    }
    for (const auto& [level, points] : lines) {
        constexpr QRgb noArmsColor = 0x6b8596; // A lone line joins all the arms.
        Series series = experiment.factors.size() > 1
                            ? Series{experiment.factors[1 - along].levels[level].label, seriesColor(level), {}}
                            : Series{tr("Median"), noArmsColor, {}};
        for (const auto& [x, spread] : points) {
            addPoint(series, x, spread);
        }
        chart.series << series;
    }
    return chart;
}

Chart Analysis::heatMap() const {
    const MetricSpec metric = experiment.testedMetric();
    const QString unit = metric.unit.text();
    Chart chart{"heatmap",
                tr("%1, median at the end").arg(metricTitle(metric)) + (unit.isEmpty() ? unit : " (" + unit + u')'),
                {},
                factorTitle(experiment, 0),
                {}};
    chart.yCategoryTitle = factorTitle(experiment, 1);
    for (std::size_t factor = 0; factor < 2; ++factor) {
        for (const Level& level : experiment.factors[factor].levels) {
            (factor == 0 ? chart.xCategories : chart.yCategories) << level.label;
        }
    }
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
        if (!arms[arm].runs.empty()) {
            const QPoint at(static_cast<int>(experiment.levelOf(arm, 0)), static_cast<int>(experiment.levelOf(arm, 1)));
            chart.patches << Patch{at, arms[arm].spread.median,
                                   tr("%1: %2 %3").arg(arms[arm].label, shownNumber(arms[arm].spread.median), unit)};
        }
    }
    return chart;
}

const Chart* Analysis::chart(const QString& key) const {
    const auto found = std::find_if(charts.begin(), charts.end(), [&](const Chart& each) { return each.key == key; });
    return found == charts.end() ? nullptr : &*found;
}

Figure Analysis::figure(const QStringList& keys) const {
    const bool overTime = keys.size() == 1 && !QStringList{"box", "sweep", "heatmap"}.contains(keys.front());
    Figure figure{
        experiment.preset.name, keys.isEmpty() ? charts : QList<Chart>(),
        [of = experiment, runs = results, overTime] { return overTime ? seriesCsv(of, runs) : runsCsv(of, runs); }};
    QStringList known;
    for (const Chart& each : charts) {
        known << each.key;
    }
    for (const QString& key : keys) {
        if (!known.contains(key)) {
            throw InputError(
                tr("there is no chart \"%1\"; this experiment has: %2").arg(excerpt(key), known.join(", ")));
        }
        figure.charts << *chart(key);
    }
    if (!isComplete()) {
        figure.title = tr("%1 (provisional)").arg(figure.title);
    }
    return figure;
}

QList<QStringList> Analysis::testsTable() const {
    QList<QStringList> rows{
        {tr("a"), tr("b"), tr("Pairs"), tr("Median a"), tr("Median b"), tr("A12 (95 %)"), tr("p"), tr("Holm p")}};
    for (const Comparison& row : comparisons) {
        rows << QStringList{
            row.a,
            row.b,
            QString::number(row.countA),
            shownNumber(row.medianA),
            shownNumber(row.medianB),
            tr("%1 (%2 to %3)")
                .arg(fixedNumber(row.effect.a12), fixedNumber(row.effect.low), fixedNumber(row.effect.high)),
            shownNumber(row.test.p, 2),
            shownNumber(row.adjustedP, 2)};
    }
    return rows;
}

QList<QStringList> Analysis::armsTable() const {
    QList<QStringList> rows{{tr("Arm"), tr("Runs"), tr("Median"), tr("Quartiles")}};
    if (experiment.audit) {
        rows.front() << tr("Median share kept at h/8") << tr("Runs keeping 80 %");
    }
    for (const ArmSummary& arm : arms) {
        QStringList row{arm.label, QString::number(arm.runs.size())};
        if (!arm.runs.empty()) {
            row << shownNumber(arm.spread.median)
                << tr("%1 to %2").arg(shownNumber(arm.spread.lower), shownNumber(arm.spread.upper));
            row << tr("%L1 %").arg(100 * arm.shareKept, 0, 'f', 0)
                << tr("%1 of %2").arg(arm.runsKeeping).arg(arm.runs.size());
        }
        row.resize(rows.front().size());
        rows << row;
    }
    return rows;
}

QStringList Analysis::sentences(qsizetype most) const {
    return verdict({experiment, results}, Naming::Keys).mid(0, most);
}

} // namespace lifebench::lab
