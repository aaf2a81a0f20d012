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

    WorldRecorder(const Session& session, const WorldView& world, MakeScene makeScene);

    [[nodiscard]] std::shared_ptr<const Footage> footage() const;

private:
    void remember();

    const Session& m_session;
    const WorldView& m_world;
    MakeScene m_makeScene;
    std::deque<std::shared_ptr<const Frame>> m_recent;
};

} // namespace lifebench
