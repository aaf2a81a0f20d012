#pragma once

#include "core/run/twin.h"
#include "ui/document/worker.h"

#include <QObject>

namespace lifebench {

class Session;

/// Makes, shows and ends the twin of a session's run. A twin ends with the run that it follows.
class TwinKeeper : public QObject {
    Q_OBJECT
public:
    TwinKeeper(Session& session, Worker& worker);
    ~TwinKeeper() override;

    /// Null while there is no twin.
    [[nodiscard]] const TwinState* state() const { return m_state.get(); }
    /// A session that only shows the twin, for a view of its own. Null while there is none.
    [[nodiscard]] Session* session() const { return m_shown.get(); }

    /// Takes the place of any twin. If the difference needs a fresh start, the run is restarted first.
    /// Throws InputError, having changed nothing, if the model refuses it.
    void start(const Difference& difference);
    /// The same, for a run that is known to be at its start if the difference needs that.
    void attach(const Difference& difference);
    void end();
    /// The twin becomes the run, as an undo step.
    void keep();

    /// Calls `take` on the worker's thread, if there is still a twin by then.
    void withRecord(std::function<void(RunRecord)> take);

    /// For the session, with the news that came with a frame.
    void follow(std::shared_ptr<const TwinState> state);

Q_SIGNALS:
    /// A twin has come or gone. The session of the one before goes right after this.
    void changed();

private:
    Session& m_session;
    Worker& m_worker;
    std::shared_ptr<const TwinState> m_state;
    std::unique_ptr<Session> m_shown;
};

} // namespace lifebench
