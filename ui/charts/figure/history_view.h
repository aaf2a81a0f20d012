#pragma once

#include "core/run/history.h"
#include "ui/charts/figure/figure.h"
#include "ui/widgets/tasks/background.h"

namespace lifebench {

/// The samples that the live charts draw: the outline of a history, and finer ones where the charts are zoomed in.
class HistoryView : public QObject {
    Q_OBJECT
public:
    /// What is at hand. Finer samples for `zoom`, a range of the column `axis`, are fetched in the background.
    [[nodiscard]] DataTable samples(const History& history, std::optional<Range> zoom, qsizetype axis);

    /// Forgets what was fetched, for another run.
    void clear();

Q_SIGNALS:
    /// samples() has more to give.
    void refined();

private:
    Task m_fetching{shownAs(tr("The history could not be read."))};
    std::optional<Range> m_fetchedZoom;
    DataTable m_fine;
};

} // namespace lifebench
