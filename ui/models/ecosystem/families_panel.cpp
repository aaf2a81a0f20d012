#include "ui/models/ecosystem/families_panel.h"

#include "core/models/ecosystem/frame.h"
#include "core/models/ecosystem/muller.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/figure/run_figure.h"
#include "ui/document/session.h"
#include "ui/models/ecosystem/ecosystem_scene.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace lifebench::ecosystem {
namespace {

Chart mullerChart(const Census& census) {
    constexpr std::size_t mostFamilies = 60;
    Chart chart{.key = "families",
                .title = {},
                .unit = QStringLiteral("%"),
                .xTitle = FamiliesPanel::tr("Step"),
                .series = {},
                .yRange = Range{0, 100},
                .yTitle = FamiliesPanel::tr("Share"),
                .xScale = Scale::Whole};
    Series others{.name = FamiliesPanel::tr("Others"),
                  .color = QColor(0xb4, 0xb8, 0xbe),
                  .points = {},
                  .key = "others",
                  .trace = Trace::Area};
    for (const Census::Count& count : census.counts) {
        const double all = count.living > 0 ? 100 : 0;
        others.points << QPointF(static_cast<double>(count.step), all);
        others.band << Spread{static_cast<double>(count.step), {0, all}};
    }
    for (const MullerBand& band : mullerBands(census, mostFamilies)) {
        const Family& family = band.family;
        Series series{.name = (family.designed != 0 ? FamiliesPanel::tr("Design %L1") : FamiliesPanel::tr("Family %L1"))
                                  .arg(family.id),
                      .color = familyColor(family.type.hue, family.id),
                      .points = {},
                      .key = QStringLiteral("family_%1").arg(family.id),
                      .trace = Trace::Area};
        const std::size_t last = band.own.size() - 1;
        for (std::size_t moment = 0; moment <= last; ++moment) {
            QPointF& rest = others.points[static_cast<qsizetype>(moment)];
            series.points << QPointF(rest.x(), 100 * band.own[moment]);
            rest.setY(rest.y() - series.points.back().y() < 1e-9 ? 0 : rest.y() - series.points.back().y());
            // Where it is absent it needs no outline, but for the points at which it begins and ends.
            if (band.clade[moment - (moment > 0 ? 1 : 0)] + band.clade[moment] +
                    band.clade[std::min(moment + 1, last)] >
                0) {
                series.band << Spread{rest.x(),
                                      {100 * band.low[moment], 100 * (band.low[moment] + band.clade[moment])}};
            }
        }
        chart.series << series;
    }
    chart.series.prepend(others);
    return chart;
}

/// A printed legend has room only for the families that grew largest.
Chart withFewNames(Chart chart) {
    constexpr qsizetype mostNames = 8;
    QList<Series*> bySize;
    for (Series& series : chart.series) {
        bySize << &series;
    }
    std::ranges::stable_sort(bySize, std::greater(), [](const Series* series) {
        return series->points.isEmpty() ? 0 : std::ranges::max(series->points, {}, &QPointF::y).y();
    });
    for (Series* series : bySize.mid(mostNames)) {
        series->name.clear();
    }
    return chart;
}

} // namespace

FamiliesPanel::FamiliesPanel(Session& session)
    : m_session(session), m_families(new ChartView), m_design(new ChartView), m_throttle(
                                                                                  400, [this] { refresh(); }, this) {
    m_families->setObjectName("muller");
    m_design->setObjectName("designShare");
    QToolButton* save = textButton(tr("Export…"), tr("Save this chart as SVG, PDF, PNG or CSV, or copy it."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->addWidget(m_families, 2);
    row->addWidget(m_design, 1);
    row->addWidget(save, 0, Qt::AlignTop);
    m_design->hide();
    for (ChartView* view : {m_families, m_design}) {
        connect(view, &ChartView::xRangeWanted, this, [this](std::optional<Range> range) {
            m_zoom = range;
            refresh();
        });
    }
    connect(&session, &Session::runReplaced, this, [this] { m_zoom.reset(); });
    connect(&session, &Session::frameChanged, &m_throttle, &Throttle::request);
    connect(save, &QToolButton::clicked, this, &FamiliesPanel::exportFigure);
    m_throttle.request();
}

void FamiliesPanel::refresh() {
    const auto frame = std::static_pointer_cast<const EcosystemFrame>(m_session.frame());
    if (!frame) {
        return;
    }
    const Model& model = m_session.document().model();
    Chart families = mullerChart(*frame->census);
    families.markers = markersOf(model, m_session.events());
    families.xRange = m_zoom;
    m_families->setChart(families);
    m_families->setAccessibleName(tr("Families"));

    m_design->setVisible(frame->releaseStep.has_value());
    if (frame->releaseStep) {
        Chart design = metricCharts(model, m_session.history().outline(), {}, {"design_share"}).front();
        design.series.front().points.removeIf(
            [&](QPointF point) { return point.x() <= static_cast<double>(*frame->releaseStep); });
        double peak = 0.01;
        for (const QPointF point : std::as_const(design.series.front().points)) {
            peak = std::max(peak, point.y());
        }
        design.yRange = Range{0, std::min(1.1 * peak, 1.0)}; // From nothing, so that dying out looks like it.
        design.xRange = m_zoom;
        m_design->setChart(design);
    }
}

void FamiliesPanel::exportFigure() {
    refresh();
    Figure figure{.title = tr("Families"), .charts = {withFewNames(m_families->chart())}};
    figure.charts.front().title = figure.title;
    figure.charts.front().caption = tr("A family lies inside the one that it split from.");
    if (!m_design->isHidden()) {
        figure.charts << m_design->chart();
    }
    openExportDialog(figure, window());
}

} // namespace lifebench::ecosystem
