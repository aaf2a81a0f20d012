#pragma once

#include "ui/view/footage.h"
#include "ui/view/scene.h"

#include "ui/view/trail_store.h"
#include <QObject>
#include <QTimer>

namespace lifebench {

class Session;
class WorldView;

/// Takes footage of a world that is seen through a camera. It remembers the frames that trails are made of.
class WorldRecorder : public QObject {
public:
    /// It is called on any thread.
    using MakeScene = Scene (*)(const Frame& frame, const Preset& preset);

    WorldRecorder(Session& session, WorldView& world, MakeScene makeScene);

    [[nodiscard]] std::shared_ptr<const Footage> footage() const;
    /// See ModelUi::footage.
    static std::shared_ptr<const Footage> footageOf(const RunRecord& record, QSize size, MakeScene makeScene);

    /// Has a paused world's trails drawn again in the look that it now has.
    void restyleTrails();

private:
    /// Puts the trail of the run that has gone aside, and takes up any that was kept for the new one.
    void changeRuns();
    void remember();
    [[nodiscard]] Trail::Frames inTrail() const;

    Session& m_session;
    WorldView& m_world;
    MakeScene m_makeScene;
    Trail::Frames m_recent;
    Course m_course; ///< That leads to the last of those.
    QTimer m_restoring;
};

} // namespace lifebench
