#include "ui/document/stroke.h"

#include "ui/document/session.h"

namespace lifebench {

Stroke::Stroke(Session& session, const QString& text, const Event& event, Inverter inverter)
    : QUndoCommand(text), m_session(session), m_inverter(inverter), m_continues(event.continues),
      m_events{std::make_shared<Event>(event)} {}

void Stroke::push(Session& session, const QString& text, const Event& event, Inverter inverter) {
    session.document().undoStack().push(new Stroke(session, text, event, inverter));
}

void Stroke::redo() {
    turnOver();
}

void Stroke::undo() {
    turnOver();
}

void Stroke::turnOver() {
    std::reverse(m_events.begin(), m_events.end());
    m_session.withRun(
        [events = m_events, inverter = m_inverter, continues = std::exchange(m_isNew, false) && m_continues](Run& run) {
            for (const std::shared_ptr<Event>& event : events) {
                Event inverse = inverter(run.simulation(), *event);
                event->continues = continues || event != events.front();
                run.apply(std::exchange(*event, std::move(inverse)));
            }
        },
        [session = &m_session](const QString& error) {
            if (!error.isEmpty()) {
                Q_EMIT session->failed(error);
            }
        });
}

int Stroke::id() const {
    constexpr int unlikeTheDocuments = 100;
    return unlikeTheDocuments;
}

bool Stroke::mergeWith(const QUndoCommand* next) {
    const auto& stroke = static_cast<const Stroke&>(*next);
    if (!stroke.m_continues) {
        return false;
    }
    m_events.push_back(stroke.m_events.front());
    return true;
}

} // namespace lifebench
