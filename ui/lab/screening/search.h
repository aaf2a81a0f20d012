#pragma once

#include "ui/lab/screening/round.h"
#include "ui/widgets/task_bar.h"

#include <mutex>

namespace lifebench::screening {

/// Fills rounds with results and ranks them, both off the UI thread.
class Search : public QObject {
    Q_OBJECT
public:
    /// `bar` shows the progress, and can cancel.
    explicit Search(TaskBar& bar);

    void start(const std::shared_ptr<Round>& round);

    /// Ranks a round again, with those of `options` that need no new runs.
    void rerank(const std::shared_ptr<Round>& round, const Parameters& options);

    [[nodiscard]] bool isBusy() const { return m_running || m_ranked; }

Q_SIGNALS:
    void ranked(const std::shared_ptr<lifebench::screening::Round>& round);

private:
    /// Shared with the work, which may outlive this object.
    struct Inbox {
        std::mutex mutex;
        std::vector<Candidate> candidates;
    };
    struct Request {
        std::shared_ptr<Round> round;
        Parameters options;
    };

    void collect();
    void rankNext();

    TaskBar& m_bar;
    std::shared_ptr<Round> m_running;
    std::shared_ptr<Inbox> m_inbox;
    QElapsedTimer m_sinceStart;
    QTimer m_collecting;
    std::vector<Request> m_requests; ///< The first is under way if m_ranked is set.
    std::shared_ptr<Round> m_ranked;
    QFutureWatcher<Ranking> m_ranking;
};

} // namespace lifebench::screening
