#pragma once

#include "core/run/run.h"

#include <QUndoCommand>

namespace lifebench {

class Session;

/// One drag of a tool that changes the world, as an undo step. Undo and redo each take back just what the other did.
class Stroke : public QUndoCommand {
public:
    /// Gives what takes back an event that is about to be done.
    using Inverter = Event (*)(const Simulation& simulation, const Event& event);

    /// Does `event`, and makes it a new undo step; or, if it continues the last, part of that one.
    static void push(Session& session, const QString& text, const Event& event, Inverter inverter);

    void redo() override;
    void undo() override;
    [[nodiscard]] int id() const override;
    bool mergeWith(const QUndoCommand* next) override;

private:
    Stroke(Session& session, const QString& text, const Event& event, Inverter inverter);
    void turnOver();

    Session& m_session;
    Inverter m_inverter;
    bool m_continues;
    bool m_isNew = true;
    /// What the next undo or redo does, from the last to the first. Only the worker knows what an event takes away,
    /// so its thread alone looks inside.
    std::vector<std::shared_ptr<Event>> m_events;
};

} // namespace lifebench
