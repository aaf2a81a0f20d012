#pragma once

#include "core/run/run.h"

#include <QUndoCommand>

namespace lifebench {
class Session;
}

namespace lifebench::particles {

/// One drag of the tool that adds or erases, as an undo step. It does nothing once its run has been replaced.
class PopulationStroke : public QUndoCommand {
public:
    /// Does `event`, and makes it a new undo step; or, if it `continues` the last, part of that one.
    static void push(Session& session, const QString& text, const Event& event, bool continues);

    void redo() override;
    void undo() override;
    [[nodiscard]] int id() const override;
    bool mergeWith(const QUndoCommand* next) override;

private:
    struct Deed {
        Event event;
        Event inverse; ///< Only the worker knows what an erasure takes, so its thread alone touches this.
    };

    PopulationStroke(Session& session, const QString& text, const Event& event, bool continues);
    void perform(std::function<void(Run&)> work);

    Session& m_session;
    std::size_t m_course;
    bool m_continues;
    std::vector<std::shared_ptr<Deed>> m_deeds;
};

} // namespace lifebench::particles
