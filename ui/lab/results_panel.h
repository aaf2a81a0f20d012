#pragma once

#include "ui/lab/analysis.h"
#include "ui/lab/viewing.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;
class QTextEdit;

namespace lifebench::lab {

class ChartPage;
class TablePage;

/// The verdict of an experiment, finished or not, above a tab for each of its figures and one for its tables.
class ResultsPanel : public QWidget {
    Q_OBJECT
public:
    /// `corner` stands at the end of the tabs.
    ResultsPanel(Viewing& viewing, QWidget* corner);

    void setAnalysis(std::shared_ptr<const Analysis> analysis);

    /// Null until one is set.
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }

    /// By arm, whether its results still match the form.
    void setMatching(const std::vector<bool>& matching);

    [[nodiscard]] ArmChoice choice() const;

Q_SIGNALS:
    void runChosen(std::size_t run);

private:
    void refreshVerdict();
    void refreshTabs();
    void refreshPage();

    Viewing& m_viewing;
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<bool> m_matching;
    QSplitter* m_rows;
    QTextEdit* m_verdict;
    bool m_verdictWasSized = false; ///< By the user, whose choice then stays.
    QTabBar* m_tabs;
    QList<std::pair<QString, QString>> m_pages; ///< The key and title of each tab.
    QStackedWidget* m_stack;
    ChartPage* m_charts;
    TablePage* m_tables;
};

} // namespace lifebench::lab
