#include "ui/compare/analysis/course_figures.h"

#include "core/lab/experiment/arm_names.h"
#include "ui/compare/analysis/panels.h"

namespace lifebench::lab {
namespace {

class CourseFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::CourseFigures)
};

QString timeTitle(const Study& study, const QString& axis) {
    if (!study.experiment) {
        return study.table->timeTitle;
    }
    return axis == u"step" ? study.experiment->preset.model->info().stepLabel.text() : CourseFigures::tr("Evaluations");
}

} // namespace

Figure curvesFigure(const Findings& findings, const MetricSpec& metric, const QString& axis) {
    const Chart model{
        .key = {},
        .title = {},
        .unit = metric.unit.text(),
        .xTitle = timeTitle(findings.study, axis),
        .series = {},
        .yTitle = metricTitle(metric),
        .caption =
            CourseFigures::tr("Lines are medians of %1, and bands span the quartiles.").arg(runsOfEachArm(findings)),
        .xScale = findings.study.experiment ? Scale::Whole : Scale::Linear,
        .yScale = scaleOf(metric)};
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name, const QColor& color) {
        Series series{name, color, {}};
        for (const BandPoint& point : findings.arms[arm].band(metric.key, axis)) {
            // A world that is sampled often stays at one count for a whole generation, and has no score before its
            // first.
            const bool counts = axis == u"step" || !findings.layout.ownArms[arm] ||
                                point.x > (series.points.isEmpty() ? 0 : series.points.back().x());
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
                      .xTitle = timeTitle(findings.study, findings.timeAxis()),
                      .series = {},
                      .yRange = Range{0, 100},
                      .yTitle = CourseFigures::tr("Runs at the target"),
                      .caption = caption,
                      .xScale = findings.study.experiment ? Scale::Whole : Scale::Linear};
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name, const QColor& color) {
        Series series{.name = name, .color = color, .points = {}, .trace = Trace::Steps};
        if (const std::optional<Hits>& hits = findings.arms[arm].hits; hits && !hits->times.empty()) {
            for (const SharePoint& point : hits->shares()) {
                series.points << QPointF(point.x, 100 * point.share);
            }
        }
        chart.series << series;
    });
}

} // namespace lifebench::lab
