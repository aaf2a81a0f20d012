#include "ui/lab/results_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/lab/arm_colors.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace lifebench::lab {
namespace {

constexpr std::size_t mostContestants = 6;
constexpr qsizetype mostRows = 500;

QTableWidget* resultsTable(const QString& objectName, const QString& name) {
    auto* table = new QTableWidget;
    table->setObjectName(objectName);
    table->setAccessibleName(name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 5);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setMinimumSectionSize(5 * table->fontMetrics().height());
    return table;
}

void fillTable(QTableWidget& table, const QList<QStringList>& rows) {
    const auto count = static_cast<int>(std::min(rows.size() - 1, mostRows));
    table.setColumnCount(static_cast<int>(rows.front().size()));
    table.setHorizontalHeaderLabels(rows.front());
    table.setRowCount(count);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < table.columnCount(); ++column) {
            table.setItem(row, column, new QTableWidgetItem(rows[row + 1][column]));
        }
    }
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, table.columnWidth(column) + 12);
    }
    table.setFixedHeight(table.horizontalHeader()->sizeHint().height() +
                         std::clamp(count, 1, 3) * table.verticalHeader()->defaultSectionSize() + 4);
}

/// Rich text that names each line in its colour.
QString legendOf(const Chart& chart) {
    QStringList entries;
    for (const Series& series : chart.series) {
        entries << QStringLiteral("<span style='color:%1'>■</span>&nbsp;%2")
                       .arg(series.color.name(), excerpt(series.name).toHtmlEscaped());
    }
    return entries.join("&nbsp; ");
}

} // namespace

ResultsPanel::ResultsPanel()
    : m_column(new QVBoxLayout(this)), m_legend(new QToolBar), m_axis(new ChoiceBox), m_sweepLegend(new QLabel),
      m_verdict(new QLabel), m_tests(resultsTable("tests", tr("Tests"))), m_arms(resultsTable("arms", tr("Arms"))) {
    m_legend->setIconSize({12, 12});
    m_legend->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_axis->setObjectName("axis");
    m_axis->addItems({tr("Against evaluations"), tr("Against generations")});
    describe(m_axis, tr("X axis"),
             tr("Methods score different numbers of individuals in a generation, so evaluations are the fair axis."));
    m_sweepLegend->setObjectName("sweepLegend");
    m_sweepLegend->setTextFormat(Qt::RichText);
    m_sweepLegend->setAlignment(Qt::AlignRight);
    m_sweepLegend->setWordWrap(true);
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setStyleSheet("font-weight: bold");
    auto* top = new QHBoxLayout;
    top->addWidget(m_legend, 1);
    top->addWidget(new QLabel(tr("Medians and quartiles")));
    top->addWidget(m_axis);
    auto* charts = new QHBoxLayout;
    charts->setSpacing(0);
    for (int index = 0; index < 4; ++index) {
        auto* view = new ChartView;
        charts->addWidget(view, 1);
        m_views << view;
        connect(view, &ChartView::dotClicked, this,
                [this](qint64 run) { Q_EMIT runChosen(static_cast<std::size_t>(run)); });
        connect(view, &ChartView::xRangeWanted, this, [this, view](std::optional<Range> range) {
            if (view->chart().xTitle == m_views.front()->chart().xTitle) {
                m_xRange = range;
                refreshCharts();
            }
        });
    }
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    m_column->addLayout(top);
    m_column->addLayout(charts, 5);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sweepLegend, m_verdict, m_tests, m_arms}) {
        m_column->addWidget(widget);
    }
    connect(m_axis, &QComboBox::activated, this, [this] {
        m_xRange.reset();
        refreshCharts();
    });
    connect(m_arms, &QTableWidget::cellActivated, this, [this](int row) {
        const ArmSummary& arm = m_analysis->arms[static_cast<std::size_t>(row)];
        if (!arm.runs.empty()) {
            Q_EMIT runChosen((arm.champion != nullptr ? arm.champion : arm.runs.front())->run);
        }
    });
    m_arms->setToolTip(tr("Double-click an arm to open its best run."));
}

void ResultsPanel::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    m_analysis = std::move(analysis);
    m_axis->setVisible(m_analysis->chart("steps") != nullptr);
    refreshPodium();
    refreshLegend();
    refreshCharts();
    refreshWords();
}

void ResultsPanel::refreshPodium() {
    const Experiment& experiment = m_analysis->experiment;
    if (std::exchange(m_podiumModel, experiment.preset.model) != experiment.preset.model) {
        delete std::exchange(m_podium, nullptr);
        if (const auto create = uiOf(*m_podiumModel).createPodium) {
            m_podium = create();
            m_column->insertWidget(0, m_podium, 4);
        }
    }
    std::vector<Contestant> contestants;
    for (std::size_t index = 0; m_podium != nullptr && index < std::min(m_analysis->arms.size(), mostContestants);
         ++index) {
        const ArmSummary& arm = m_analysis->arms[index];
        contestants.push_back({arm.label, armColor(experiment, index), experiment.presetOf(index), 0,
                               arm.champion != nullptr ? arm.champion->trophy.genome : QJsonObject()});
    }
    if (m_podium != nullptr) {
        attempt(this, tr("The champions cannot be shown."), [&] { m_podium->setContestants(contestants); });
    }
}

void ResultsPanel::refreshLegend() {
    QList<std::pair<QString, QColor>> entries;
    for (const Series& series : m_analysis->charts.front().series) {
        entries.emplace_back(series.name, series.color);
    }
    if (std::exchange(m_legendEntries, entries) == entries) {
        return;
    }
    m_xRange.reset();
    qDeleteAll(m_legend->actions());
    for (const Series& series : m_analysis->charts.front().series) {
        QAction* action = m_legend->addAction(swatchIcon(series.color), excerpt(series.name).replace(u'&', "&&"), this,
                                              &ResultsPanel::refreshCharts);
        action->setCheckable(true);
        action->setChecked(true);
        action->setToolTip(plainToolTip(series.name + u'\n' + tr("Show or hide this arm's curves.")));
        m_legend->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
}

QStringList ResultsPanel::shownCharts() const {
    const bool bySteps = m_analysis->chart("steps") != nullptr && m_axis->currentIndex() == 1;
    const QString& explaining = m_analysis->experiment.preset.model->info().explainingMetric;
    QStringList keys{bySteps ? "steps" : "curve", bySteps ? explaining + "_steps" : explaining, "box",
                     m_analysis->chart("sweep") != nullptr ? "sweep" : "heatmap"};
    keys.removeIf([this](const QString& key) { return m_analysis->chart(key) == nullptr; });
    return keys;
}

void ResultsPanel::refreshCharts() {
    const QStringList keys = shownCharts();
    for (qsizetype index = 0; index < m_views.size(); ++index) {
        m_views[index]->setVisible(index < keys.size());
        m_views[index]->setObjectName(keys.value(index));
        if (index >= keys.size()) {
            continue;
        }
        Chart chart = *m_analysis->chart(keys[index]);
        if (index < keys.indexOf("box")) {
            chart.xRange = m_xRange;
            chart.series.removeIf([this](const Series& series) {
                return !m_legend->actions()
                            .at(m_legendEntries.indexOf(std::pair(series.name, series.color)))
                            ->isChecked();
            });
        }
        m_views[index]->setChart(chart);
    }
    // The sweep is the last chart, so its legend stands under it.
    const Chart* sweep = m_analysis->chart("sweep");
    const bool hasLines = sweep != nullptr && m_analysis->experiment.factors.size() > 1;
    m_sweepLegend->setVisible(hasLines);
    m_sweepLegend->setText(hasLines ? legendOf(*sweep) : QString());
}

void ResultsPanel::refreshWords() {
    const std::size_t finished = finishedCount(m_analysis->results);
    const QString found = m_analysis->sentences(2).join(u' ');
    if (finished == 0) {
        m_verdict->setText(tr("The results will appear here as the runs finish."));
    } else {
        m_verdict->setText(
            m_analysis->isComplete()
                ? found
                : tr("Provisional, after %L1 of %L2 runs.").arg(finished).arg(m_analysis->results.size()) + u' ' +
                      found);
    }
    fillTable(*m_tests, m_analysis->testsTable());
    fillTable(*m_arms, m_analysis->armsTable());
}

} // namespace lifebench::lab
