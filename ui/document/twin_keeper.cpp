#include "ui/document/twin_keeper.h"

#include "ui/document/session.h"

namespace lifebench {

TwinKeeper::TwinKeeper(Session& session, Worker& worker) : m_session(session), m_worker(worker) {}

TwinKeeper::~TwinKeeper() = default;

void TwinKeeper::start(const Difference& difference) {
    std::ignore = difference.appliedTo(m_session.document().preset());
    if (!difference.needsFreshStart(m_session.document().model())) {
        attach(difference);
        return;
    }
    Transport& transport = m_session.transport();
    const bool wasRunning = transport.isRunning();
    const bool isFresh = m_session.isUpToDate() && !transport.isBusy() && m_session.frame()->step == 0;
    transport.setRunning(false); // Or the new run might take a step before it has its twin.
    if (!isFresh) {
        m_session.openRun().restart(tr("Restart with a twin"));
    }
    attach(difference);
    transport.setRunning(wasRunning);
}

void TwinKeeper::attach(const Difference& difference) {
    m_worker.withTwin(
        [difference](const Run& run, std::unique_ptr<Twin>& twin) { twin = std::make_unique<Twin>(run, difference); });
}

void TwinKeeper::end() {
    m_worker.withTwin([](const Run& /*run*/, std::unique_ptr<Twin>& twin) { twin.reset(); });
}

void TwinKeeper::withRecord(std::function<void(RunRecord)> take) {
    m_worker.withTwin([take = std::move(take)](const Run& run, const std::unique_ptr<Twin>& twin) {
        if (twin) {
            twin->follow(run);
            take(twin->run().record());
        }
    });
}

void TwinKeeper::keep() {
    withRecord([this, number = m_session.openRun().number()](RunRecord record) {
        QMetaObject::invokeMethod(
            this,
            [this, number, record = std::move(record)] {
                if (number == m_session.openRun().number()) {
                    m_session.openRun().returnTo(tr("Keep the twin"), record);
                }
            },
            Qt::QueuedConnection);
    });
}

void TwinKeeper::follow(std::shared_ptr<const TwinState> state) {
    const bool isAnother = (state ? state->difference : nullptr) != (m_state ? m_state->difference : nullptr);
    m_state = std::move(state);
    if (isAnother) {
        const std::unique_ptr<Session> before =
            std::exchange(m_shown, m_state ? std::make_unique<Session>(m_session, m_state->preset) : nullptr);
        Q_EMIT changed();
    }
    if (m_state) {
        m_shown->showTwin(*m_state, isAnother);
    }
}

} // namespace lifebench
