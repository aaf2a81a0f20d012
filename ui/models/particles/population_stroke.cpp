#include "ui/models/particles/population_stroke.h"

#include "core/models/particles/particle_simulation.h"
#include "ui/document/session.h"

namespace lifebench::particles {

PopulationStroke::PopulationStroke(Session& session, const QString& text, const Event& event, bool continues)
    : QUndoCommand(text), m_session(session), m_continues(continues), m_events{std::make_shared<Event>(event)} {}

void PopulationStroke::push(Session& session, const QString& text, const Event& event, bool continues) {
    session.document().undoStack().push(new PopulationStroke(session, text, event, continues));
}

void PopulationStroke::redo() {
    turnOver();
}

void PopulationStroke::undo() {
    turnOver();
}

void PopulationStroke::turnOver() {
    std::reverse(m_events.begin(), m_events.end());
    m_session.withRun(
        [events = m_events, continues = std::exchange(m_isNew, false) && m_continues](Run& run) {
            for (const std::shared_ptr<Event>& event : events) {
                Event inverse = static_cast<const ParticleSimulation&>(run.simulation()).inverseOf(*event);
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

int PopulationStroke::id() const {
    constexpr int unlikeTheDocuments = 100;
    return unlikeTheDocuments;
}

bool PopulationStroke::mergeWith(const QUndoCommand* next) {
    const auto& stroke = static_cast<const PopulationStroke&>(*next);
    if (!stroke.m_continues) {
        return false;
    }
    m_events.push_back(stroke.m_events.front());
    return true;
}

} // namespace lifebench::particles
