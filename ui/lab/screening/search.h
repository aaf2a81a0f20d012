#pragma once

#include "ui/lab/screening/round.h"
#include "ui/widgets/task_bar.h"

#include <deque>
#include <mutex>
#include <variant>

namespace lifebench::screening {

/// Fills rounds with results and ranks them, both off the UI thread. It works on one round at a time.
class Search : public QObject {
    Q_OBJECT
public:
    /// Where to aim an atlas, or a genome to add to it.
    using Wish = std::variant<std::optional<QRect>, QJsonValue>;

    /// `bar` shows the progress, and can cancel.
    explicit Search(TaskBar& bar);

    /// Runs a screening's tables unless it has results, and confirms its finalists.
    void screen(const std::shared_ptr<Round>& round);
    /// Takes an atlas and its control on to this many evaluations.
    void explore(const std::shared_ptr<Round>& round, std::int64_t budget);
    /// It is granted after the batch under way, if there is one. No other round may be running.
    void steer(const std::shared_ptr<Round>& round, const Wish& wish);

    /// Ranks a screening again, with those of `options` that need no new runs.
    void rerank(const std::shared_ptr<Round>& round, const Parameters& options);

    [[nodiscard]] bool isBusy() const { return m_running || m_ranked; }
    [[nodiscard]] const std::shared_ptr<Round>& running() const { return m_running; }

Q_SIGNALS:
    void changed(const std::shared_ptr<lifebench::screening::Round>& round);
    /// What became of a genome that was added.
    void judged(const QString& outcome);

private:
    /// Shared with the work, which may outlive this object.
    struct Mail {
        std::mutex mutex;
        std::vector<Candidate> candidates;
        std::vector<std::pair<std::size_t, Atlas::Entry>> entries; ///< Each with its place in Round::atlases.
        QStringList outcomes;
        std::deque<Wish> wishes;
    };
    struct Request {
        std::shared_ptr<Round> round;
        Parameters options;
    };

    static bool takeOn(std::vector<Atlas>& atlases, std::int64_t budget, Mail& mail, TaskState& task);
    static std::optional<Atlas::Entry> grant(const Wish& wish, const Atlas& atlas, Mail& mail,
                                             const Interrupt& interrupt);

    void begin(const std::shared_ptr<Round>& round, const std::function<bool(TaskState&)>& work);
    void end();
    void collect();
    void rankNext();

    TaskBar& m_bar;
    std::shared_ptr<Round> m_running;
    std::shared_ptr<Mail> m_mail = std::make_shared<Mail>();
    QElapsedTimer m_sinceLook;
    QTimer m_collecting;
    std::vector<Request> m_requests; ///< The first is under way if m_ranked is set.
    std::shared_ptr<Round> m_ranked;
    QFutureWatcher<Ranking> m_ranking;
};

} // namespace lifebench::screening
