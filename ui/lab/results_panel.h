#pragma once

#include "ui/lab/analysis.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;
class QToolBar;
class QVBoxLayout;

namespace lifebench {
class ChartView;
class Podium;
} // namespace lifebench

namespace lifebench::lab {

/// The champions, charts, tables and verdict of an experiment, finished or not.
class ResultsPanel : public QWidget {
    Q_OBJECT
public:
    ResultsPanel();

    void setAnalysis(std::shared_ptr<const Analysis> analysis);
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }

    /// The keys of the charts on show.
    [[nodiscard]] QStringList shownCharts() const;

Q_SIGNALS:
    void runChosen(std::size_t run);

private:
    void refreshPodium();
    void refreshLegend();
    void refreshCharts();
    void refreshWords();

    std::shared_ptr<const Analysis> m_analysis;
    QVBoxLayout* m_column;
    const Model* m_podiumModel = nullptr;
    Podium* m_podium = nullptr;
    QToolBar* m_legend;
    QList<std::pair<QString, QColor>> m_legendEntries;
    QComboBox* m_axis;
    QList<ChartView*> m_views;
    std::optional<Range> m_xRange;
    QLabel* m_sweepLegend;
    QLabel* m_verdict;
    QTableWidget* m_tests;
    QTableWidget* m_arms;
};

} // namespace lifebench::lab
