#pragma once

#include "ui/view/footage.h"
#include "ui/view/scene.h"

#include <QObject>

#include <deque>

namespace lifebench {

class Session;
class WorldView;

/// Takes footage of a world that is seen through a camera. It remembers the frames that trails are made of.
class WorldRecorder : public QObject {
public:
    /// It is called on any thread.
    using MakeScene = Scene (*)(const Frame& frame, const Preset& preset);

    WorldRecorder(const Session& session, WorldView& world, MakeScene makeScene);

    [[nodiscard]] std::shared_ptr<const Footage> footage() const;
    /// See ModelUi::footage.
    static std::shared_ptr<const Footage> footageOf(const RunRecord& record, QSize size, MakeScene makeScene);

    /// Has a paused world's trails drawn again in the look that it now has.
    void restyleTrails();

private:
    void remember();
    [[nodiscard]] std::deque<std::shared_ptr<const Frame>> inTrail() const;

    const Session& m_session;
    WorldView& m_world;
    MakeScene m_makeScene;
    std::deque<std::shared_ptr<const Frame>> m_recent;
};

} // namespace lifebench
