#include "ui/window/docks/charts_panel.h"

#include "core/formats/own/built_ins.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/figure/run_figure.h"
#include "ui/charts/figure/smoothing.h"
#include "ui/document/session.h"
#include "ui/document/twin_keeper.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"
#include "ui/window/twins/twin_charts.h"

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
    addView(Twin::divergenceMetric.toString(), *row);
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
                opener->setCheckable(true);
            }
            opener->menu()->addAction(action);
        }
        action->setCheckable(true);
        action->setToolTip(plainToolTip(metric.help.text() + u'\n' + tr("Click to show or hide %1.").arg(metric.key)));

        connect(action, &QAction::triggered, this, &ChartsPanel::refresh);
        m_entries << Entry{metric.key, metric.chartGroup().key, action};
        if (!m_views.contains(metric.chartGroup().key)) {
            addView(metric.chartGroup().key, *row);
        }
    }
    QToolButton* exportButton = textButton(tr("Export…"), tr("Save the charts as SVG, PDF, PNG or CSV, or copy them."));
    auto* fold = new Fold(tr("Charts"), tr("Choose the metrics, smooth the lines, or export the charts."));
    auto* top = new QHBoxLayout;
    for (QWidget* tool : std::initializer_list<QWidget*>{m_legend, m_smooth, exportButton}) {
        top->addWidget(tool, tool == m_legend ? 1 : 0);
        fold->add(tool);
    }
    connect(fold, &Fold::toggled, &m_refreshSoon, &Throttle::request);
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
    for (const HistoryView* history : {&m_history, &m_twinHistory, &m_divergence}) {
        connect(history, &HistoryView::refined, this, &ChartsPanel::refresh);
    }
    connect(&session.twins(), &TwinKeeper::changed, this, [this] {
        m_twinHistory.clear();
        m_divergence.clear();
        m_refreshSoon.request();
        Q_EMIT choiceChanged();
    });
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

void ChartsPanel::addView(const QString& key, QBoxLayout& row) {
    ChartView* view = m_views[key] = new ChartView;
    view->setObjectName(key);
    row.addWidget(view, m_menus.contains(key) ? 3 : 2); // Names at its lines take room.
    connect(view, &ChartView::xRangeWanted, this, [this, view](std::optional<Range> range) {
        m_zoomedChart = view->chart().key;
        m_zoomedAxis = view->chart().xTitle;
        setXRange(range);
    });
}

void ChartsPanel::feature(const QString& key) {
    if (std::exchange(m_featured, key) != key) {
        followColumns();
        refresh();
        Q_EMIT choiceChanged();
    }
}

bool ChartsPanel::showsDivergence() const {
    const TwinState* twin = m_session.twins().state();
    return twin != nullptr && (twin->difference->isNudge() || m_featured == Twin::divergenceMetric);
}

QList<Chart> ChartsPanel::shownCharts() {
    QList<Chart> list;
    const Model& model = m_session.document().model();
    const TwinState* twin = m_session.twins().state();
    if (const QStringList keys = shownKeys(); !keys.isEmpty()) {
        list = charts(m_history.samples(m_session.history(), m_xRange, zoomedColumn()), keys);
        if (Chart& first = list.front(); m_columns.contains(m_featured)) {
            first.namesLines = first.series.front().name != first.title; // A presentation has no legend.
        }
        if (twin != nullptr) {
            const bool isAlike = twin->history.columns == m_session.history().columns;
            addTwinLines(list, *twin,
                         m_twinHistory.samples(twin->history, isAlike ? m_xRange : std::nullopt, zoomedColumn()), keys);
        }
    }
    if (twin != nullptr && showsDivergence()) {
        const std::optional<Range> zoom = m_zoomedAxis == model.info().stepLabel.text() ? m_xRange : std::nullopt;
        Chart apart = divergenceChart(model, m_divergence.samples(twin->divergence, zoom, 0));
        apart.xRange = zoom;
        list.insert(m_columns.contains(m_featured) ? list.size() : 0, apart);
    }
    return list;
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
    const qsizetype mostCharts = m_featured == Twin::divergenceMetric ? 1 : chartsAtFirst;
    QSet<QString> shown;
    for (qsizetype index = m_entries.size() - 1; index >= 0; --index) {
        const Entry& entry = m_entries[index];
        const bool present = m_columns.contains(entry.key);
        const bool isUsual = metrics[static_cast<std::size_t>(index)].prominent &&
                             !restating.contains(entry.chartKey) &&
                             (shown.size() < mostCharts || shown.contains(entry.chartKey));
        const bool wanted = present && (m_columns.contains(m_featured) ? entry.key == m_featured : isUsual);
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
    QStringList shown = chartKeysOf(shownKeys());
    if (showsDivergence()) {
        shown << Twin::divergenceMetric.toString();
    }
    for (ChartView* view : std::as_const(m_views)) {
        view->setVisible(shown.contains(view->objectName()));
        if (QAction* opener = m_menus.value(view->objectName())) {
            opener->setChecked(!view->isHidden());
        }
    }
    if (!isOnScreen(*this)) {
        m_refreshSoon.request();
        return;
    }
    for (Chart& chart : shownCharts()) {
        // With the legend folded away, colour alone would tell the lines apart.
        chart.namesLines = chart.namesLines || (m_legend->isHidden() && chart.series.size() > 1);
        m_views[chart.key]->setChart(asShown(chart));
    }
}

Chart ChartsPanel::asShown(const Chart& chart) const {
    return m_smooth->isChecked() ? smoothed(chart) : chart;
}

std::optional<Chart> ChartsPanel::firstChart() {
    if (m_columns != m_session.history().columns) {
        followColumns(); // The dock may be closed.
    }
    const QList<Chart> shown = shownCharts();
    return shown.isEmpty() ? std::nullopt : std::optional(asShown(shown.front()));
}

void ChartsPanel::openExport() {
    refresh();
    // A chart that is shown goes as it is shown; the others are offered whole.
    QStringList keys = shownKeys();
    QStringList chosen = chartKeysOf(keys);
    if (showsDivergence()) {
        chosen << Twin::divergenceMetric.toString();
    }
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.toggle->isVisible() && !chosen.contains(entry.chartKey)) {
            keys << entry.key;
        }
    }
    const auto open = [this, chosen, name = shownText(m_session.document().preset().name)](QList<Chart> whole) {
        std::ranges::transform(whole, whole.begin(), [this](const Chart& chart) { return asShown(chart); });
        auto* dialog = new ExportDialog({name, whole}, chosen, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        offerWorksheet(*dialog, m_session);
        dialog->open();
    };
    const QList<Chart> outlines = charts(m_session.history().outline(), keys);
    const TwinState* twin = m_session.twins().state();
    const auto read = [outlines, keys, markers = m_markers, model = &m_session.document().model(),
                       history = m_session.history(),
                       beside = twin != nullptr ? std::optional(*twin) : std::nullopt](Job& /*job*/) {
        QList<Chart> list = outlines;
        for (qsizetype index = 0; const Chart& whole : metricCharts(*model, history.table(), markers, keys)) {
            list[index].markers = whole.markers;
            list[index++].series = whole.series;
        }
        if (beside) {
            addTwinLines(list, *beside, beside->history.table(), keys);
            list.prepend(divergenceChart(*model, beside->divergence.table()));
        }
        return list;
    };
    if (Job atOnce; !m_session.history().isLong()) {
        open(read(atOnce));
        return;
    }
    taskWithDialog(this, tr("Reading the history…"), tr("The chart cannot be exported.")).start(read, open);
}

} // namespace lifebench
