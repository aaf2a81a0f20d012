#pragma once

#include "ui/compare/analysis/analysis.h"
#include "ui/compare/viewing.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace lifebench::lab {

class ChartPage;
class TablePage;
class VerdictView;

/// Tabs for the verdict of a study, finished or not, for each of its figures, and for its tables. The headlines stand
/// above those too, and a small verdict stands whole above the first figure.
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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshVerdict();
    void fitVerdict(int least);
    void refreshTabs();
    void refreshPage();

    Viewing& m_viewing;
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<bool> m_matching;
    VerdictView* m_verdict;
    QString m_verdictsPage; ///< The one for which it was last fitted.
    QTabBar* m_tabs;
    QList<std::pair<QString, QString>> m_pages; ///< The key and title of each tab.
    QStackedWidget* m_stack;
    ChartPage* m_charts;
    TablePage* m_tables;
};

} // namespace lifebench::lab
