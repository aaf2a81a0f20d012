#include "ui/compare/results_panel.h"

#include "ui/compare/analysis/arm_colors.h"
#include "ui/compare/analysis/panels.h"
#include "ui/compare/chart_page.h"
#include "ui/compare/table_page.h"
#include "ui/compare/verdict_view.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace lifebench::lab {
namespace {

constexpr QStringView verdictPage = u"verdict";

bool fitsAboveAChart(const Layout& layout) {
    return layout.panels.size() == 1 && layout.groups.size() <= 8;
}

/// The page on which a study opens, under its whole verdict.
QString usualPage(const Analysis& analysis) {
    if (!fitsAboveAChart(analysis.findings.layout)) {
        return verdictPage.toString();
    }
    const Analysis::Sheet* const tuned = analysis.sheet("tuned");
    return (tuned != nullptr ? *tuned : analysis.sheets.front()).key;
}

/// Only the headlines, and what they cannot be read without.
ShownVerdict inBrief(const ShownVerdict& whole, const Analysis& analysis) {
    ShownVerdict brief;
    for (const VerdictCard& card : whole.cards) {
        if (card.isOverall || !putsOverallFirst(analysis.verdict.panels.size())) {
            brief.cards << VerdictCard{card.title, card.headline, {}};
        }
    }
    for (const Caution& caution : analysis.verdict.cautions) {
        if (caution.code == u"provisional" || brief.cards.isEmpty()) {
            brief.cautions << caution.text;
        }
    }
    return brief;
}

} // namespace

ResultsPanel::ResultsPanel(Viewing& viewing, QWidget* corner)
    : m_viewing(viewing), m_verdict(new VerdictView), m_tabs(new QTabBar), m_stack(new QStackedWidget),
      m_charts(new ChartPage(viewing)), m_tables(new TablePage(viewing)) {
    m_verdict->setObjectName("verdict");
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Figures and tables"));
    m_tabs->setExpanding(false);
    m_stack->addWidget(m_charts);
    m_stack->addWidget(m_tables);
    auto* tabRow = new QHBoxLayout;
    tabRow->addWidget(m_tabs, 1);
    tabRow->addWidget(corner);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(tabRow);
    column->addWidget(m_verdict, 1000); // It takes all that its greatest height allows.
    column->addWidget(m_stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_viewing.page = m_pages[index].first;
        m_viewing.pageWasChosen = true;
        refreshPage();
    });
    connect(m_charts, &ChartPage::runChosen, this, &ResultsPanel::runChosen);
    connect(m_tables, &TablePage::runChosen, this, &ResultsPanel::runChosen);
}

void ResultsPanel::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    m_analysis = std::move(analysis);
    refreshTabs();
    refreshPage();
}

void ResultsPanel::setMatching(const std::vector<bool>& matching) {
    if (std::exchange(m_matching, matching) != matching && m_analysis) {
        refreshPage();
    }
}

ArmChoice ResultsPanel::choice() const {
    return m_charts->choice();
}

void ResultsPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitVerdict(0);
}

void ResultsPanel::refreshVerdict() {
    const Findings& findings = m_analysis->findings;
    if (!findings.hasRuns()) {
        const QString awaited = tr("The results will appear here as the runs finish.");
        m_verdict->setVerdict({.subject = awaited}, awaited);
    } else {
        const ShownVerdict whole = ShownVerdict::of(m_analysis->verdict, groupColors(findings));
        const bool isWhole = m_viewing.page == verdictPage || m_viewing.page == usualPage(*m_analysis);
        m_verdict->setVerdict(isWhole ? whole : inBrief(whole, *m_analysis), verdictText(m_analysis->verdict));
    }
    // While runs come in it only grows, so that the charts do not jump about.
    const bool samePage = std::exchange(m_verdictsPage, m_viewing.page) == m_viewing.page;
    fitVerdict(samePage && findings.hasRuns() && !findings.isComplete() ? m_verdict->maximumHeight() : 0);
}

void ResultsPanel::fitVerdict(int least) {
    m_verdict->setMaximumHeight(
        m_viewing.page == verdictPage ? QWIDGETSIZE_MAX : std::max(least, m_verdict->neededHeight(height() * 2 / 5)));
}

void ResultsPanel::refreshTabs() {
    QList<std::pair<QString, QString>> pages{{verdictPage.toString(), tr("Verdict")}};
    for (const Analysis::Sheet& sheet : m_analysis->sheets) {
        if (!sheet.title.isEmpty()) {
            pages.emplace_back(sheet.key, sheet.title);
        }
    }
    pages.emplace_back("tables", tr("Tables"));
    const QSignalBlocker quiet(m_tabs);
    if (std::exchange(m_pages, pages) != pages) {
        while (m_tabs->count() > 0) {
            m_tabs->removeTab(0);
        }
        for (const auto& [key, title] : std::as_const(pages)) {
            m_tabs->addTab(title);
        }
    }
    // The viewing starts afresh with each experiment, also where the tabs stay the same.
    const auto placeOf = [&](const QString& page) {
        return static_cast<int>(std::ranges::find(pages, page, &std::pair<QString, QString>::first) - pages.begin());
    };
    const int viewed = placeOf(m_viewing.page);
    m_tabs->setCurrentIndex(m_viewing.pageWasChosen && viewed < pages.size() ? viewed
                                                                             : placeOf(usualPage(*m_analysis)));
    m_viewing.page = pages[m_tabs->currentIndex()].first;
}

void ResultsPanel::refreshPage() {
    refreshVerdict();
    m_stack->setVisible(m_viewing.page != verdictPage);
    layout()->activate(); // So that a chart is laid out once, for the room that it will have.
    m_charts->setAnalysis(m_analysis);
    if (m_analysis->sheet(m_viewing.page) != nullptr) {
        m_stack->setCurrentWidget(m_charts);
    } else if (m_viewing.page != verdictPage) {
        m_tables->setAnalysis(m_analysis, m_matching);
        m_stack->setCurrentWidget(m_tables);
    }
}

} // namespace lifebench::lab
