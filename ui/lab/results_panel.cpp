#include "ui/lab/results_panel.h"

#include "ui/lab/chart_page.h"
#include "ui/lab/table_page.h"

#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextCursor>
#include <QTextEdit>
#include <QVBoxLayout>

namespace lifebench::lab {

ResultsPanel::ResultsPanel(Viewing& viewing, QWidget* corner)
    : m_viewing(viewing), m_rows(new QSplitter(Qt::Vertical)), m_verdict(new QTextEdit), m_tabs(new QTabBar),
      m_stack(new QStackedWidget), m_charts(new ChartPage(viewing)), m_tables(new TablePage(viewing)) {
    m_verdict->setObjectName("verdict");
    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setReadOnly(true);
    m_verdict->setUndoRedoEnabled(false);
    m_verdict->setMinimumHeight(2 * fontMetrics().height());
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Figures and tables"));
    m_tabs->setExpanding(false);
    m_stack->addWidget(m_charts);
    m_stack->addWidget(m_tables);
    auto* tabRow = new QHBoxLayout;
    tabRow->addWidget(m_tabs, 1);
    tabRow->addWidget(corner);
    auto* below = new QWidget;
    auto* pages = new QVBoxLayout(below);
    pages->setContentsMargins({});
    pages->setSpacing(4);
    pages->addLayout(tabRow);
    pages->addWidget(m_stack, 1);
    m_rows->addWidget(m_verdict);
    m_rows->addWidget(below);
    m_rows->setStretchFactor(1, 1);
    m_rows->setCollapsible(1, false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_rows);

    connect(m_rows, &QSplitter::splitterMoved, this, [this] { m_verdictWasSized = true; });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_viewing.page = m_pages[index].first;
        refreshPage();
    });
    connect(m_charts, &ChartPage::runChosen, this, &ResultsPanel::runChosen);
    connect(m_tables, &TablePage::runChosen, this, &ResultsPanel::runChosen);
}

void ResultsPanel::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    m_analysis = std::move(analysis);
    refreshVerdict();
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

void ResultsPanel::refreshVerdict() {
    const Findings& findings = m_analysis->findings;
    const bool hasBegun = finishedCount(findings.results) > 0;
    const QString text =
        hasBegun ? m_analysis->verdict.join(u'\n') : tr("The results will appear here as the runs finish.");
    if (text != m_verdict->toPlainText()) {
        const int scrolled = m_verdict->verticalScrollBar()->value();
        m_verdict->setPlainText(text);
        QTextBlockFormat spaced;
        spaced.setBottomMargin(3);
        QTextCursor all(m_verdict->document());
        all.select(QTextCursor::Document);
        all.mergeBlockFormat(spaced);
        m_verdict->verticalScrollBar()->setValue(scrolled);
    }
    if (!m_verdictWasSized) {
        // While runs come in it only grows, so that the charts do not jump about.
        const int least = hasBegun && !findings.isComplete() ? m_verdict->height() : 0;
        const int needed = qCeil(m_verdict->document()->size().height()) + 2 * m_verdict->frameWidth();
        const int room = std::min(std::max(least, needed), m_rows->height() * 3 / 10);
        m_rows->setSizes({room, m_rows->height() - m_rows->handleWidth() - room});
    }
}

void ResultsPanel::refreshTabs() {
    QList<std::pair<QString, QString>> pages;
    for (const Analysis::Sheet& sheet : m_analysis->sheets) {
        if (!sheet.title.isEmpty()) {
            pages.emplace_back(sheet.key, sheet.title);
        }
    }
    pages.emplace_back("tables", tr("Tables"));
    if (std::exchange(m_pages, pages) == pages) {
        return;
    }
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > 0) {
        m_tabs->removeTab(0);
    }
    for (const auto& [key, title] : std::as_const(pages)) {
        const int index = m_tabs->addTab(title);
        m_tabs->setCurrentIndex(key == m_viewing.page ? index : m_tabs->currentIndex());
    }
    m_viewing.page = pages[m_tabs->currentIndex()].first;
}

void ResultsPanel::refreshPage() {
    m_charts->setAnalysis(m_analysis);
    if (m_analysis->sheet(m_viewing.page) != nullptr) {
        m_stack->setCurrentWidget(m_charts);
    } else {
        m_tables->setAnalysis(m_analysis, m_matching);
        m_stack->setCurrentWidget(m_tables);
    }
}

} // namespace lifebench::lab
