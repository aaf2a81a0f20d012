#include "ui/models/particles/population_stroke.h"

#include "core/models/particles/particle_simulation.h"
#include "ui/document/notebook_keeper.h"
#include "ui/document/session.h"

namespace lifebench::particles {
namespace {

/// Differs between a run and the one that replaces it.
std::size_t courseOf(Session& session) {
    return session.notebook().notebook().present;
}

} // namespace

PopulationStroke::PopulationStroke(Session& session, const QString& text, const Event& event, bool continues)
    : QUndoCommand(text), m_session(session), m_course(courseOf(session)), m_continues(continues),
      m_deeds{std::make_shared<Deed>(Deed{event, {}})} {}

void PopulationStroke::push(Session& session, const QString& text, const Event& event, bool continues) {
    session.document().undoStack().push(new PopulationStroke(session, text, event, continues));
}

void PopulationStroke::redo() {
    if (m_course != courseOf(m_session)) {
        return;
    }
    perform([deeds = m_deeds](Run& run) {
        for (const std::shared_ptr<Deed>& deed : deeds) {
            deed->inverse = static_cast<const ParticleSimulation&>(run.simulation()).inverseOf(deed->event);
            run.apply(deed->event);
        }
    });
}

void PopulationStroke::undo() {
    if (m_course != courseOf(m_session)) {
        return;
    }
    perform([deeds = m_deeds](Run& run) {
        for (std::size_t left = deeds.size(); left > 0; --left) {
            Event inverse = deeds[left - 1]->inverse;
            inverse.continues = left < deeds.size();
            run.apply(inverse);
        }
    });
}

void PopulationStroke::perform(std::function<void(Run&)> work) {
    m_session.withRun(std::move(work), [session = &m_session](const QString& error) {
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
    if (!stroke.m_continues || stroke.m_course != m_course) {
        return false;
    }
    m_deeds.push_back(stroke.m_deeds.front());
    return true;
}

} // namespace lifebench::particles
