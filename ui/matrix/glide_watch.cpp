#include "ui/matrix/glide_watch.h"

#include "core/run/glide_after.h"
#include "ui/document/session.h"

namespace lifebench {

GlideWatch::GlideWatch(const Session& session) : m_session(session) {
    connect(&session, &Session::runReplaced, this, [this] { m_glide.reset(); });
    connect(&session, &Session::frameChanged, this, &GlideWatch::follow);
    connect(&session, &Session::historyChanged, this, &GlideWatch::follow);
    connect(&session.document(), &Document::changed, this, &GlideWatch::follow);
    follow();
}

void GlideWatch::follow() {
    const std::vector<Event>& events = m_session.events();
    if (!m_session.showsOpenRun() || !m_session.frame() || glideLeft(events, m_session.frame()->step) == 0) {
        if (std::exchange(m_passing, {})) {
            Q_EMIT moved();
        }
        return;
    }
    const auto unseen = events.begin() + static_cast<std::ptrdiff_t>(m_glide ? m_eventsSeen : 0);
    if (std::any_of(unseen, events.end(), [](const Event& event) { return event.over > 0; })) {
        m_glide = glideAfter(m_session.openRun().start(), events);
    }
    m_eventsSeen = events.size();
    if (m_glide) {
        // News of the event may come just ahead of the frame at which it was made.
        const auto begun =
            std::find_if(events.rbegin(), events.rend(), [](const Event& each) { return each.over > 0; });
        m_passing = m_glide->at(std::max(m_session.frame()->step, begun->step) - 1, m_session.document().parameters());
        Q_EMIT moved();
    }
}

} // namespace lifebench
