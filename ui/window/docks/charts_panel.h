#pragma once

#include "ui/charts/figure/history_view.h"
#include "ui/widgets/tasks/throttle.h"

#include <QMap>
#include <QWidget>

class QBoxLayout;
class QToolBar;
class QToolButton;

namespace lifebench {

class ChartView;
class Session;

/// The live charts of a run: one for each metric or group of them, under a legend that shows and hides them.
class ChartsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChartsPanel(const Session& session);

    /// Opens the export dialog on the run as it stands.
    void openExport();

    /// The first of those that are switched on, as the run stands.
    [[nodiscard]] std::optional<Chart> firstChart();

    /// Shows this metric alone, or the divergence of a twin. With no key, it shows the usual ones.
    void feature(const QString& key);

Q_SIGNALS:
    /// Other metrics or lines are to be shown.
    void choiceChanged();

private:
    struct Entry {
        QString key;
        QString chartKey;
        QAction* toggle;
    };

    [[nodiscard]] QList<Chart> charts(const DataTable& samples, const QStringList& keys);
    /// Those of the metrics that are switched on, after any divergence.
    [[nodiscard]] QList<Chart> shownCharts();
    [[nodiscard]] bool showsDivergence() const;
    [[nodiscard]] Chart asShown(const Chart& chart) const;
    [[nodiscard]] qsizetype zoomedColumn() const;
    [[nodiscard]] QStringList shownKeys() const;
    [[nodiscard]] QStringList chartKeysOf(const QStringList& metricKeys) const;
    void addView(const QString& key, QBoxLayout& row);
    void setXRange(std::optional<Range> range);
    void followColumns();
    void refresh();

    const Session& m_session;
    QToolBar* m_legend;
    QList<Entry> m_entries;
    QMap<QString, ChartView*> m_views;
    QMap<QString, QAction*> m_menus; ///< For charts with too many series to list in the legend.
    QStringList m_columns;
    QString m_featured;
    QToolButton* m_showAll;
    QToolButton* m_smooth;
    QString m_zoomedChart;
    QString m_zoomedAxis;
    std::optional<Range> m_xRange;
    HistoryView m_history;
    HistoryView m_twinHistory;
    HistoryView m_divergence;
    QList<Marker> m_markers;
    std::size_t m_eventsMarked = 0;
    Throttle m_refreshSoon;
};

} // namespace lifebench
