#pragma once

#include "core/run/glide.h"

#include <QObject>

namespace lifebench {

class Session;

/// Knows how far a session's tables have come while they glide. The document has only their goal.
class GlideWatch : public QObject {
    Q_OBJECT
public:
    explicit GlideWatch(const Session& session);

    /// Those with which the step that is shown was taken. Unset unless a glide is under way.
    [[nodiscard]] const std::optional<Parameters>& passing() const { return m_passing; }

Q_SIGNALS:
    void moved();

private:
    void follow();

    const Session& m_session;
    std::optional<Glide> m_glide;
    std::size_t m_eventsSeen = 0;
    std::optional<Parameters> m_passing;
};

} // namespace lifebench
