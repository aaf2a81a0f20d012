#include "ui/charts/charts_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/run_figure.h"
#include "ui/shell/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench {

ChartsPanel::ChartsPanel(const Session& session)
    : m_session(session), m_showAll(textButton(tr("Show All"), tr("Zoom out to the whole run, and follow it again."))) {
    // A toolbar, so that a narrow dock folds the legend away instead of growing.
    auto* legend = new QToolBar;
    legend->setIconSize({12, 12});
    legend->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    legend->layout()->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const Model& model = session.document().model();
    for (const MetricSpec& metric : model.info().metrics) {
        QAction* action = legend->addAction(swatchIcon(metricColor(model, metric.key)), metric.label.text());
        action->setCheckable(true);
        action->setChecked(metric.prominent);
        action->setToolTip(plainToolTip(metric.help.text() + u'\n' + tr("Click to show or hide %1.").arg(metric.key)));
        legend->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::toggled, this, &ChartsPanel::refresh);
        m_entries << Entry{metric.key, metric.chartGroup().key, action};
        ChartView*& view = m_views[metric.chartGroup().key];
        if (view == nullptr) {
            view = new ChartView;
            view->setObjectName(metric.chartGroup().key);
            row->addWidget(view, 1);
            connect(view, &ChartView::xRangeWanted, this, &ChartsPanel::setXRange);
        }
    }
    QToolButton* exportButton = textButton(tr("Export…"), tr("Save the charts as SVG, PDF, PNG or CSV, or copy them."));
    auto* top = new QHBoxLayout;
    top->addWidget(legend, 1);
    top->addWidget(m_showAll);
    top->addWidget(exportButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 0);
    column->setSpacing(1);
    column->addLayout(top);
    column->addLayout(row, 1);
    column->addStretch();

    m_timer.setSingleShot(true);
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &ChartsPanel::refresh);
    connect(&session, &Session::historyChanged, this, [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
    connect(&session, &Session::runReplaced, this, [this] { setXRange({}); });
    connect(m_showAll, &QToolButton::clicked, this, [this] { setXRange({}); });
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

QList<Chart> ChartsPanel::charts(const QStringList& keys) const {
    QList<Chart> list = metricCharts(m_session.document().model(), m_session.history(), m_session.events(), keys);
    for (Chart& chart : list) {
        chart.xRange = m_xRange;
    }
    return list;
}

void ChartsPanel::setXRange(std::optional<Range> range) {
    m_xRange = range;
    refresh();
}

void ChartsPanel::showEvent(QShowEvent* /*event*/) {
    m_timer.start();
}

void ChartsPanel::refresh() {
    m_showAll->setVisible(m_xRange.has_value());
    const QStringList keys = shownKeys();
    QStringList shownCharts;
    for (const Entry& entry : std::as_const(m_entries)) {
        entry.toggle->setVisible(m_session.history().columns.contains(entry.key));
        if (keys.contains(entry.key)) {
            shownCharts << entry.chartKey;
        }
    }
    for (ChartView* view : std::as_const(m_views)) {
        view->setVisible(shownCharts.contains(view->objectName()));
    }
    if (!keys.isEmpty() && isVisible() && !window()->isMinimized()) {
        for (const Chart& chart : charts(keys)) {
            m_views[chart.key]->setChart(chart);
        }
    }
}

void ChartsPanel::openExport() {
    // A chart that is shown goes as it is shown; the others are offered whole.
    QStringList keys = shownKeys();
    QStringList chosen;
    for (const Entry& entry : std::as_const(m_entries)) {
        if (keys.contains(entry.key)) {
            chosen << entry.chartKey;
        }
    }
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.toggle->isVisible() && !chosen.contains(entry.chartKey)) {
            keys << entry.key;
        }
    }
    auto* dialog = new ExportDialog({m_session.document().preset().name, charts(keys)}, chosen, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace lifebench
