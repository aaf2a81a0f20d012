#include "ui/lab/course_figures.h"

#include "core/lab/arm_names.h"
#include "ui/lab/panels.h"

namespace lifebench::lab {
namespace {

class CourseFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::CourseFigures)
};

QString timeTitle(const Experiment& experiment, const QString& axis) {
    return axis == u"step" ? experiment.preset.model->info().stepLabel.text() : CourseFigures::tr("Evaluations");
}

} // namespace

Figure curvesFigure(const Findings& findings, const MetricSpec& metric, const QString& axis) {
    const Chart model{
        .key = {},
        .title = {},
        .unit = metric.unit.text(),
        .xTitle = timeTitle(findings.experiment, axis),
        .series = {},
        .yTitle = metricTitle(metric),
        .caption =
            CourseFigures::tr("Lines are medians of %1, and bands span the quartiles.").arg(runsOfEachArm(findings)),
        .xScale = Scale::Whole};
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name) {
        Series series{name, armColor(findings.experiment, arm), {}};
        for (const BandPoint& point : findings.arms[arm].band(metric.key, axis)) {
            // A world that is sampled often stays at one count for a whole generation, and has no score before its
            // first.
            const bool counts = axis == u"step" || point.x > (series.points.isEmpty() ? 0 : series.points.back().x());
            if (counts) {
                addBandPoint(series, point.x, point.y);
            }
        }
        chart.series << series;
    });
}

Figure targetsFigure(const Findings& findings) {
    const std::optional<double>& target = findings.question.target;
    const QString caption =
        target
            ? CourseFigures::tr("The share of %1 that had reached the target (%2: %3).")
                  .arg(runsOfEachArm(findings), metricTitle(findings.metric), valueWithUnit(*target, findings.metric))
            : CourseFigures::tr("The share of %1 that had found the optimum.").arg(runsOfEachArm(findings));
    const Chart model{.key = {},
                      .title = {},
                      .unit = QStringLiteral("%"),
                      .xTitle = timeTitle(findings.experiment, findings.timeAxis()),
                      .series = {},
                      .yRange = Range{0, 100},
                      .yTitle = CourseFigures::tr("Runs at the target"),
                      .caption = caption,
                      .xScale = Scale::Whole};
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name) {
        Series series{.name = name, .color = armColor(findings.experiment, arm), .points = {}, .trace = Trace::Steps};
        if (const std::optional<Hits>& hits = findings.arms[arm].hits; hits && !hits->times.empty()) {
            for (const SharePoint& point : hits->shares()) {
                series.points << QPointF(point.x, 100 * point.share);
            }
        }
        chart.series << series;
    });
}

} // namespace lifebench::lab
