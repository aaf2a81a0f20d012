#include "ui/window/docks/charts_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/figure/run_figure.h"
#include "ui/charts/figure/smoothing.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"

#include "ui/models/model_uis.h"
#include "ui/pictures/worksheet.h"
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench {

namespace {

constexpr qsizetype chartsAtFirst = 3;

} // namespace

ChartsPanel::ChartsPanel(const Session& session)
    : m_session(session), m_legend(new QToolBar),
      m_showAll(textButton(tr("Show All"), tr("Zoom out to the whole run, and follow it again."))),
      m_smooth(textButton(tr("Smooth"), tr("Lay a moving mean over each noisy line."))),
      m_refreshSoon(
          100, [this] { refresh(); }, this) {
    // A toolbar, so that a narrow dock folds the legend away instead of growing.
    m_legend->setIconSize({12, 12});
    m_legend->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_legend->layout()->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const Model& model = session.document().model();
    for (const MetricSpec& metric : model.info().metrics) {
        const auto sharesChart = [&](const MetricSpec& other) {
            return other.chartGroup().key == metric.chartGroup().key;
        };
        auto* action = new QAction(swatchIcon(metricColor(model, metric.key)), metric.label.text(), this);
        if (std::count_if(model.info().metrics.begin(), model.info().metrics.end(), sharesChart) <=
            mostSeriesInLegend) {
            m_legend->addAction(action);
        } else {
            QAction*& opener = m_menus[metric.chart.key];
            if (opener == nullptr) {
                opener = m_legend->addAction(metric.chart.label.text());
                opener->setMenu(new QMenu(m_legend));
            }
            opener->menu()->addAction(action);
        }
        action->setCheckable(true);
        action->setToolTip(plainToolTip(metric.help.text() + u'\n' + tr("Click to show or hide %1.").arg(metric.key)));

        connect(action, &QAction::triggered, this, &ChartsPanel::refresh);
        m_entries << Entry{metric.key, metric.chartGroup().key, action};
        ChartView*& view = m_views[metric.chartGroup().key];
        if (view == nullptr) {
            view = new ChartView;
            view->setObjectName(metric.chartGroup().key);
            row->addWidget(view, 1);
            connect(view, &ChartView::xRangeWanted, this, [this, zoomed = view](std::optional<Range> range) {
                m_zoomedChart = zoomed->chart().key;
                m_zoomedAxis = zoomed->chart().xTitle;
                setXRange(range);
            });
        }
    }
    QToolButton* exportButton = textButton(tr("Export…"), tr("Save the charts as SVG, PDF, PNG or CSV, or copy them."));
    auto* fold = new Fold(tr("Charts"), tr("Choose the metrics, smooth the lines, or export the charts."));
    auto* top = new QHBoxLayout;
    for (QWidget* tool : std::initializer_list<QWidget*>{m_legend, m_smooth, exportButton}) {
        top->addWidget(tool, tool == m_legend ? 1 : 0);
        fold->add(tool);
    }
    auto* side = new QVBoxLayout;
    side->addWidget(fold);
    side->addWidget(m_showAll);
    side->addStretch();
    row->addLayout(side);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 0);
    column->setSpacing(1);
    column->addLayout(top);
    column->addLayout(row, 1);
    column->addStretch();

    connect(&session, &Session::historyChanged, &m_refreshSoon, &Throttle::request);
    connect(&m_history, &HistoryView::refined, this, &ChartsPanel::refresh);
    connect(&session, &Session::runReplaced, this, [this] {
        m_history.clear();
        m_markers.clear();
        m_eventsMarked = 0;
        setXRange({});
    });
    connect(m_showAll, &QToolButton::clicked, this, [this] { setXRange({}); });
    m_smooth->setCheckable(true);
    connect(m_smooth, &QToolButton::clicked, this, &ChartsPanel::refresh);
    connect(exportButton, &QToolButton::clicked, this, &ChartsPanel::openExport);
    refresh();
}

QStringList ChartsPanel::shownKeys() const {
    QStringList keys;
    for (const Entry& entry : m_entries) {
        if (entry.toggle->isChecked() && m_session.history().columns.contains(entry.key)) {
            keys << entry.key;
        }
    }
    return keys;
}

QStringList ChartsPanel::chartKeysOf(const QStringList& metricKeys) const {
    QStringList keys;
    for (const Entry& entry : m_entries) {
        if (metricKeys.contains(entry.key)) {
            keys << entry.chartKey;
        }
    }
    return keys;
}

qsizetype ChartsPanel::zoomedColumn() const {
    for (const MetricSpec& metric : m_session.document().model().info().metrics) {
        if (metric.chartGroup().key == m_zoomedChart) {
            return std::max<qsizetype>(m_session.history().columns.indexOf(metric.axis), 0);
        }
    }
    return 0;
}

QList<Chart> ChartsPanel::charts(const DataTable& samples, const QStringList& keys) {
    const Model& model = m_session.document().model();
    if (std::exchange(m_eventsMarked, m_session.events().size()) != m_session.events().size()) {
        m_markers = markersOf(model, m_session.events(), cellNamerOf(m_session.document().preset()));
    }
    QList<Chart> list = metricCharts(model, samples, m_markers, keys);
    for (Chart& chart : list) {
        chart.xRange = chart.xTitle == m_zoomedAxis ? m_xRange : std::nullopt;
    }
    return list;
}

void ChartsPanel::setXRange(std::optional<Range> range) {
    m_xRange = range;
    refresh();
}

/// Offers the metrics that this run has, and shows the last few prominent ones: the most particular to it.
void ChartsPanel::followColumns() {
    m_columns = m_session.history().columns;
    const std::vector<MetricSpec>& metrics = m_session.document().model().info().metrics;
    // Of the charts that restate the best fitness, such as a cost and an error, the main one is enough.
    const Preset& preset = m_session.document().preset();
    const QString main = preset.mainMetric();
    QSet<QString> restating;
    for (const MetricSpec& metric : preset.metrics()) {
        if (metric.key != main && metric.reading(preset.parameters)) {
            restating << metric.chartGroup().key;
        }
    }
    QSet<QString> shown;
    for (qsizetype index = m_entries.size() - 1; index >= 0; --index) {
        const Entry& entry = m_entries[index];
        const bool present = m_columns.contains(entry.key);
        const bool wanted = present && metrics[static_cast<std::size_t>(index)].prominent &&
                            !restating.contains(entry.chartKey) &&
                            (shown.size() < chartsAtFirst || shown.contains(entry.chartKey));
        if (wanted) {
            shown << entry.chartKey;
        }
        entry.toggle->setChecked(wanted);
        entry.toggle->setVisible(present);
        QAction* inLegend = m_menus.value(entry.chartKey, entry.toggle);
        inLegend->setVisible(present);
        // What is shown comes first, so that a narrow legend folds away only the rest.
        if (wanted && m_legend->actions().front() != inLegend) {
            m_legend->insertAction(m_legend->actions().front(), inLegend);
        }
    }
    for (QAction* action : m_legend->actions()) {
        auto* button = qobject_cast<QToolButton*>(m_legend->widgetForAction(action));
        button->setFocusPolicy(Qt::TabFocus);
        button->setPopupMode(QToolButton::InstantPopup);
    }
}

void ChartsPanel::refresh() {
    if (m_columns != m_session.history().columns) {
        followColumns();
    }
    m_showAll->setVisible(m_xRange.has_value());
    const QStringList keys = shownKeys();
    const QStringList shownCharts = chartKeysOf(keys);
    for (ChartView* view : std::as_const(m_views)) {
        view->setVisible(shownCharts.contains(view->objectName()));
    }
    if (!isOnScreen(*this)) {
        m_refreshSoon.request();
    } else if (!keys.isEmpty()) {
        for (const Chart& chart : charts(m_history.samples(m_session.history(), m_xRange, zoomedColumn()), keys)) {
            m_views[chart.key]->setChart(asShown(chart));
        }
    }
}

Chart ChartsPanel::asShown(const Chart& chart) const {
    return m_smooth->isChecked() ? smoothed(chart) : chart;
}

std::optional<Chart> ChartsPanel::firstChart() {
    if (shownKeys().isEmpty()) {
        return std::nullopt;
    }
    return asShown(charts(m_history.samples(m_session.history(), m_xRange, zoomedColumn()), shownKeys()).front());
}

void ChartsPanel::openExport() {
    refresh();
    // A chart that is shown goes as it is shown; the others are offered whole.
    QStringList keys = shownKeys();
    const QStringList chosen = chartKeysOf(keys);
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.toggle->isVisible() && !chosen.contains(entry.chartKey)) {
            keys << entry.key;
        }
    }
    const auto open = [this, chosen, name = m_session.document().preset().name](QList<Chart> whole) {
        std::ranges::transform(whole, whole.begin(), [this](const Chart& chart) { return asShown(chart); });
        auto* dialog = new ExportDialog({name, whole}, chosen, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        offerWorksheet(*dialog, m_session);
        dialog->open();
    };
    const QList<Chart> outlines = charts(m_session.history().outline(), keys);
    if (!m_session.history().isLong()) {
        open(outlines);
        return;
    }
    const auto read = [outlines, keys, markers = m_markers, model = &m_session.document().model(),
                       history = m_session.history()](Job& /*job*/) {
        QList<Chart> list = outlines;
        for (qsizetype index = 0; const Chart& whole : metricCharts(*model, history.table(), markers, keys)) {
            list[index].markers = whole.markers;
            list[index++].series = whole.series;
        }
        return list;
    };
    taskWithDialog(this, tr("Reading the history…"), tr("The chart cannot be exported.")).start(read, open);
}

} // namespace lifebench
