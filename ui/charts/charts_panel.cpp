#include "ui/charts/charts_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/run_figure.h"
#include "ui/shell/session.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench {
namespace {

constexpr std::size_t shownAtFirst = 3;

QToolButton* textButton(const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setText(text);
    describe(button, text, help);
    return button;
}

} // namespace

ChartsPanel::ChartsPanel(const Session& session)
    : m_session(session), m_showAll(textButton(tr("Show All"), tr("Zoom out to the whole run, and follow it again."))) {
    // A toolbar, so that a narrow dock folds the legend away instead of growing.
    auto* legend = new QToolBar;
    legend->setIconSize({12, 12});
    legend->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    legend->layout()->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (std::size_t index = 0; const MetricSpec& metric : session.document().model().info().metrics) {
        QAction* action = legend->addAction(swatchIcon(seriesColor(index)), metric.label.text());
        action->setCheckable(true);
        action->setChecked(index++ < shownAtFirst);
        action->setToolTip(
            plainToolTip(metric.help.text() + u'\n' + tr("Click to show or hide the chart of %1.").arg(metric.key)));
        const Entry entry{metric.key, qobject_cast<QToolButton*>(legend->widgetForAction(action)), new ChartView};
        entry.toggle->setFocusPolicy(Qt::TabFocus);
        entry.view->setObjectName(metric.key);
        row->addWidget(entry.view, 1);
        m_entries << entry;
        connect(action, &QAction::toggled, this, &ChartsPanel::refresh);
        connect(entry.view, &ChartView::xRangeWanted, this, &ChartsPanel::setXRange);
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
        if (entry.toggle->isChecked()) {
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
    QList<Chart> shown = isVisible() && !window()->isMinimized() ? charts(shownKeys()) : QList<Chart>();
    for (const Entry& entry : std::as_const(m_entries)) {
        entry.view->setVisible(entry.toggle->isChecked());
        if (entry.toggle->isChecked() && !shown.isEmpty()) {
            entry.view->setChart(shown.takeFirst());
        }
    }
}

void ChartsPanel::openExport() {
    const Document& document = m_session.document();
    auto* dialog =
        new ExportDialog({document.preset().name, charts(metricKeys(document.model()))}, shownKeys(), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace lifebench
