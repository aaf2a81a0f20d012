#include "ui/window/status_line.h"

#include "ui/window/workspace.h"

namespace lifebench {

StatusLine::StatusLine() : m_refreshSoon(100, [this] { refresh(); }) {
    setAccessibleName(tr("Status"));
    setTextFormat(Qt::PlainText);
    setContentsMargins(4, 0, 4, 0);
}

void StatusLine::attach(Workspace& workspace) {
    for (const QMetaObject::Connection& connection : std::as_const(m_connections)) {
        disconnect(connection);
    }
    m_workspace = &workspace;
    const auto measureAfresh = [this] {
        m_markedStep = -1;
        m_rate = -1;
        m_refreshSoon.request();
    };
    const Session* session = &workspace.session();
    m_connections = {connect(&session->document(), &Document::changed, &m_refreshSoon, &Throttle::request),
                     connect(session, &Session::frameChanged, &m_refreshSoon, &Throttle::request),
                     connect(&session->transport(), &Transport::changed, this, measureAfresh),
                     connect(session, &Session::runReplaced, this, measureAfresh)};
    measureAfresh();
}

void StatusLine::refresh() {
    const Session& session = m_workspace->session();
    if (!session.frame()) {
        return;
    }
    const qint64 step = session.frame()->step;
    if (m_markedStep < 0 || m_sinceMark.elapsed() >= 1000) {
        m_rate = m_markedStep < 0
                     ? -1
                     : 1000.0 * static_cast<double>(step - m_markedStep) / static_cast<double>(m_sinceMark.elapsed());
        m_markedStep = step;
        m_sinceMark.start();
    }
    const QString rate = m_rate < 0 ? tr("running")
                                    : session.document().model().info().rateLabel.text().arg(
                                          locale().toString(m_rate, 'f', m_rate < 10 ? 1 : 0));
    const QString clock = tr("%1 %L2").arg(session.document().model().info().stepLabel.text()).arg(step);
    QString state = session.transport().isBusy() ? rate : tr("paused");
    if (const std::optional<double> share = session.editProgress()) {
        state = *share > 0 ? tr("scoring again, %L1%; Undo stops it").arg(static_cast<int>(100 * *share)) : state;
        m_refreshSoon.request();
    }
    setText(QStringList{clock, state, m_workspace->view().status()}.join("   |   "));
}

} // namespace lifebench
