#include "ui/compare/chart_page.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/compare/analysis/arm_colors.h"
#include "ui/compare/tick_menu.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QCheckBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace lifebench::lab {

ChartPage::ChartPage(Viewing& viewing)
    : m_viewing(viewing), m_groups(new TickMenu(tr("Choose the arms that the charts show."))),
      m_panels(new TickMenu(tr("Choose the panels that the charts show."))),
      m_champions(new TickMenu(tr("Choose the arms whose best runs are shown side by side."))), m_axis(new ChoiceBox),
      m_logX(new QCheckBox(tr("Log x"))), m_logY(new QCheckBox(tr("Log y"))),
      m_export(textButton(tr("Export Chart…"), tr("Save or copy this figure as it is shown, over a preview."))),
      m_rows(new QSplitter(Qt::Vertical)), m_views(new QStackedWidget) {
    m_rows->addWidget(m_views);
    m_rows->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(createOptions());
    column->addWidget(m_rows, 1);

    connect(m_groups, &TickMenu::changed, this, [this] { takeTicks(*m_groups, m_groupLabels, m_viewing.groups); });
    connect(m_panels, &TickMenu::changed, this, [this] { takeTicks(*m_panels, m_panelLabels, m_viewing.panels); });
    connect(m_champions, &TickMenu::changed, this,
            [this] { takeTicks(*m_champions, m_armLabels, m_viewing.champions); });
    connect(m_axis, &QComboBox::activated, this, [this](int index) {
        m_viewing.againstSteps = index == 1;
        refreshFigure();
    });
    for (const auto& [box, pages] : {std::pair(m_logX, &m_viewing.logX), {m_logY, &m_viewing.logY}}) {
        connect(box, &QCheckBox::clicked, this, [this, logged = pages](bool ticked) {
            logged->insert(m_viewing.page, ticked);
            refreshFigure();
        });
    }
    connect(m_export, &QToolButton::clicked, this,
            [this] { openExportDialog(static_cast<ChartView*>(m_views->currentWidget())->figure(), window()); });
}

QLayout* ChartPage::createOptions() {
    m_axis->addItems({tr("X axis: %1").arg(tr("Evaluations")), QString()});
    describe(m_axis, tr("X axis"),
             tr("Methods score different numbers of individuals in a generation, so evaluations are the fair axis."));
    describe(m_logX, m_logX->text(), tr("Give the horizontal axis a logarithmic scale."));
    describe(m_logY, m_logY->text(), tr("Give the axis of the values a logarithmic scale."));
    auto* row = new QHBoxLayout;
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>(m_groups, "groups"),
                                       {m_panels, "panels"},
                                       {m_champions, "champions"},
                                       {m_axis, "axis"},
                                       {m_logX, "logX"},
                                       {m_logY, "logY"}}) {
        widget->setObjectName(name);
        row->addWidget(widget);
    }
    row->addStretch();
    row->addWidget(m_export);
    return row;
}

void ChartPage::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    m_analysis = std::move(analysis);
    const Findings& findings = m_analysis->findings;
    m_groupLabels = m_panelLabels = m_armLabels = {};
    std::ranges::transform(findings.layout.groups, std::back_inserter(m_groupLabels), &Name::label);
    std::ranges::transform(findings.layout.panels, std::back_inserter(m_panelLabels), &Name::label);
    m_podiumArms = m_analysis->armsForPodium();
    for (const std::size_t arm : m_podiumArms) {
        m_armLabels << findings.arms[arm].label;
    }
    m_export->setEnabled(findings.hasRuns());
    refresh();
}

ArmChoice ChartPage::choice() const {
    // A lone group or panel has no menu that could bring it back.
    return {m_groupLabels.size() > 1 ? m_viewing.groups.of(m_groupLabels) : QList<bool>(),
            m_panelLabels.size() > 1 ? m_viewing.panels.of(m_panelLabels) : QList<bool>()};
}

void ChartPage::takeTicks(const TickMenu& menu, const QStringList& labels, Ticks& ticks) {
    for (qsizetype index = 0; index < labels.size(); ++index) {
        ticks.chosen[labels[index]] = menu.entries()[index].ticked;
    }
    refresh();
}

void ChartPage::refresh() {
    refreshMenus();
    if (m_analysis->sheet(m_viewing.page) != nullptr) {
        refreshFigure();
        refreshPodium();
    }
}

void ChartPage::refreshMenus() {
    const Layout& arms = m_analysis->findings.layout;
    const QList<QColor> colors = groupColors(m_analysis->findings);
    const auto entries = [](const QList<bool>& ticks, const auto& entryOf) {
        QList<TickMenu::Entry> list;
        for (std::size_t index = 0; const bool ticked : ticks) {
            const auto [name, color] = entryOf(index++);
            list << TickMenu::Entry{name, color, ticked};
        }
        return list;
    };
    const auto colorOf = [&](std::size_t arm) { return colors[static_cast<qsizetype>(arms.groupOf(arm))]; };
    m_groups->setEntries(tr("Arms"), entries(m_viewing.groups.of(m_groupLabels), [&](std::size_t group) {
                             return std::pair(arms.groups[group].words, colorOf(group));
                         }));
    m_groups->setVisible(m_groupLabels.size() > 1);
    m_panels->setEntries(tr("Panels"), entries(m_viewing.panels.of(m_panelLabels), [&](std::size_t panel) {
                             return std::pair(arms.panels[panel].words, QColor());
                         }));
    m_panels->setVisible(m_panelLabels.size() > 1);
    m_champions->setEntries(tr("Champions"), entries(m_viewing.champions.of(m_armLabels), [&](std::size_t place) {
                                return std::pair(arms.armName(m_podiumArms[place]), colorOf(m_podiumArms[place]));
                            }));
}

ChartView& ChartPage::viewOf(const QString& key) {
    if (auto* known = m_views->findChild<ChartView*>(key)) {
        return *known;
    }
    auto* view = new ChartView;
    view->resize(m_views->size()); // Or its first figure would be laid out twice.
    view->setObjectName(key);
    m_views->addWidget(view);
    connect(view, &ChartView::dotClicked, this, [this](qint64 run) {
        if (run >= 0) {
            Q_EMIT runChosen(static_cast<std::size_t>(run));
        }
    });
    connect(view, &ChartView::hiddenChanged, this, [this](const QStringList& hidden) {
        for (const auto& [menu, labels, ticks] : {std::tuple(m_groups, m_groupLabels, &m_viewing.groups),
                                                  std::tuple(m_panels, m_panelLabels, &m_viewing.panels)}) {
            for (qsizetype index = 0; const TickMenu::Entry& entry : menu->entries()) {
                // Panels are in the legend only where they are the lines of a sweep.
                if (menu == m_groups || m_viewing.page == u"sweep") {
                    ticks->chosen[labels[index]] = !hidden.contains(entry.name);
                }
                ++index;
            }
        }
        refreshMenus();
        refreshFigure();
    });
    return *view;
}

void ChartPage::refreshFigure() {
    const Analysis::Sheet& sheet = *m_analysis->sheet(m_viewing.page);
    const bool bySteps = m_viewing.againstSteps && !sheet.stepsKey.isEmpty();
    m_axis->setVisible(!sheet.stepsKey.isEmpty());
    if (const std::optional<Experiment>& experiment = m_analysis->findings.study.experiment) {
        m_axis->setItemText(1, tr("X axis: %1").arg(experiment->preset.model->info().stepLabel.text()));
    }
    m_axis->setCurrentIndex(bySteps ? 1 : 0);
    const Chart& first = sheet.figure.charts.front();
    const bool hasValues = sheet.source != Analysis::Source::Ranks;
    m_logX->setVisible(hasValues && first.xCategories.isEmpty());
    m_logY->setVisible(hasValues && !first.yRange);
    m_logY->setText(first.xCategories.isEmpty() ? tr("Log y") : tr("Log scale")); // Boxes may lie sideways.
    m_logX->setChecked(m_viewing.logX.value(sheet.key, first.xScale == Scale::Log));
    m_logY->setChecked(m_viewing.logY.value(sheet.key, first.yScale == Scale::Log));

    const QString key = bySteps ? sheet.stepsKey : sheet.key;
    Figure figure = m_analysis->figure(key, choice());
    for (Chart& chart : figure.charts) {
        for (const auto& [scale, chosen] :
             {std::pair(&chart.xScale, &m_viewing.logX), {&chart.yScale, &m_viewing.logY}}) {
            if (chosen->value(sheet.key, *scale == Scale::Log) != (*scale == Scale::Log)) {
                *scale = *scale == Scale::Log ? Scale::Linear : Scale::Log;
            }
        }
    }
    ChartView& view = viewOf(key);
    view.replaceFigure(std::move(figure));
    m_views->setCurrentWidget(&view);
}

void ChartPage::refreshPodium() {
    const std::optional<Experiment>& experiment = m_analysis->findings.study.experiment;
    if (const Model* model = experiment ? experiment->preset.model : nullptr;
        std::exchange(m_podiumModel, model) != model) {
        delete std::exchange(m_podium, nullptr);
        if (const auto create = model != nullptr ? uiOf(*model).createPodium : nullptr) {
            m_podium = create();
            m_rows->insertWidget(0, m_podium);
            m_rows->setSizes({3500, 6500});
        }
    }
    const bool isOffered = m_podium != nullptr && m_viewing.page == m_analysis->sheets.front().key;
    m_champions->setVisible(isOffered);
    std::vector<Contestant> contestants;
    for (std::size_t place = 0; const TickMenu::Entry& entry : m_champions->entries()) {
        const std::size_t arm = m_podiumArms[place++];
        if (isOffered && entry.ticked) {
            const RunResult* best = m_analysis->bestRun(arm);
            contestants.push_back(best == nullptr
                                      ? Contestant{entry.name, entry.color,
                                                   experiment->presetOf(*m_analysis->findings.layout.ownArms[arm])}
                                      : Contestant{entry.name, entry.color, experiment->presetOf(best->run),
                                                   static_cast<Step>(best->finalValue(u"step")),
                                                   best->bestIndividual.genome});
        }
    }
    if (isOffered) {
        attempt(this, tr("The champions cannot be shown."), [&] { m_podium->setContestants(contestants); });
    }
    if (m_podium != nullptr) {
        m_podium->setVisible(!contestants.empty());
    }
}

} // namespace lifebench::lab
