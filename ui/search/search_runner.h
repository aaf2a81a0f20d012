#pragma once

#include "ui/search/round.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/task_bar.h"

#include <deque>
#include <mutex>
#include <variant>

namespace lifebench::search {

/// Fills rounds with results and ranks them, both off the UI thread. It works on one round at a time.
class SearchRunner : public QObject {
    Q_OBJECT
public:
    /// Where to aim an atlas, or a genome to add to it.
    using Steering = std::variant<std::optional<QRect>, QJsonValue>;

    /// `bar` shows the progress, and can cancel.
    explicit SearchRunner(TaskBar& bar);

    /// Takes its searches on to this many evaluations. A round that is running stops first, and keeps what it has.
    void goOn(const std::shared_ptr<Round>& round, std::int64_t budget);

    /// It is granted after the batch under way, if there is one. No other round may be running.
    void steer(const std::shared_ptr<Round>& round, const Steering& steering);

    /// Ranks a screening again, with those of `options` that need no new runs.
    void rerank(const std::shared_ptr<Round>& round, const Parameters& options);

    [[nodiscard]] bool isBusy() const { return m_running || m_next || m_ranking.isBusy(); }
    [[nodiscard]] const std::shared_ptr<Round>& running() const { return m_running; }

Q_SIGNALS:
    void changed(const std::shared_ptr<lifebench::search::Round>& round);
    /// What became of a genome that was added.
    void judged(const QString& outcome);

private:
    /// Shared with the work, which may outlive this object.
    struct Mail {
        std::mutex mutex;

        std::vector<std::pair<std::size_t, Search::Entry>> entries; ///< Each with its place in Round::searches.
        QStringList outcomes;
        std::deque<Steering> steerings;
    };
    struct Request {
        std::shared_ptr<Round> round;
        Parameters options;
    };

    /// Grants those that are waiting. False if it was interrupted.
    static bool applySteerings(Search& search, Mail& mail, const Interrupt& interrupt);
    static std::optional<Search::Entry> grant(const Steering& steering, const Atlas& atlas, Mail& mail,
                                              const Interrupt& interrupt);

    void end();
    void collect();
    void rankNext();

    TaskBar& m_bar;
    std::shared_ptr<Round> m_running;
    std::optional<std::pair<std::shared_ptr<Round>, std::int64_t>> m_next; ///< With its budget.
    std::shared_ptr<Mail> m_mail = std::make_shared<Mail>();
    QElapsedTimer m_sinceLook;
    QTimer m_collecting;
    std::vector<Request> m_requests; ///< The first is under way if m_ranking is busy.
    Task m_ranking{shownAs(tr("The tables could not be ranked."))};
};

} // namespace lifebench::search
