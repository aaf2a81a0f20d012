#include "ui/document/world_footage.h"

#include "ui/document/session.h"
#include "ui/view/raster_canvas.h"
#include "ui/view/world_view.h"
#include "ui/widgets/task_bar.h"

#include <QPainter>

#include <algorithm>

namespace lifebench {
namespace {

/// How many frames leave a trace in the scene's trails, as far as a modest amount of memory goes.
std::size_t framesInTrail(const Scene& scene) {
    constexpr std::size_t mostMarksKept = 2'000'000;
    std::size_t frames = 0;
    for (int light = 255; light > 0; light = static_cast<int>(light * std::min(1 - scene.fade, 0.99))) {
        ++frames;
    }
    return std::clamp<std::size_t>(mostMarksKept / (scene.marks.size() + 1), 1, frames);
}

class WorldFootage : public Footage {
public:
    struct Take {
        Preset preset;
        WorldRecorder::MakeScene makeScene;
        std::deque<std::shared_ptr<const Frame>> recent;
        Camera camera;
        std::optional<std::size_t> followed;
        Spotter spotter;
    };

    WorldFootage(const Facts& facts, Take take) : Footage(facts), m_take(std::move(take)) {}

    [[nodiscard]] QImage still(const Framing& framing, TaskState& task) const override {
        Exposure exposure(*this, framing);
        for (double added = 0; const std::shared_ptr<const Frame>& frame : m_take.recent) {
            if (task.interrupt.requested()) {
                return {};
            }
            exposure.add(*frame);
            task.share = ++added / static_cast<double>(m_take.recent.size());
        }
        return exposure.picture();
    }

    [[nodiscard]] Reel reel(const Framing& framing, const RunRecord& present, Step stepsPerFrame) const override {
        return reelOfFuture(present, stepsPerFrame, [exposure = Exposure(*this, framing)](const Frame& frame) mutable {
            exposure.add(frame);
            return exposure.picture();
        });
    }

private:
    /// Frames laid over each other, as the canvas does it.
    class Exposure {
    public:
        Exposure(const WorldFootage& footage, const Framing& framing)
            : m_footage(footage), m_camera(footage.m_take.camera),
              m_trails(footage.blankImage(framing.size, QImage::Format_ARGB32_Premultiplied)) {
            if (framing.whole) {
                m_camera = {.yaw = m_camera.yaw, .pitch = m_camera.pitch};
            } else {
                m_followed = footage.m_take.followed;
                m_spotter = footage.m_take.spotter;
            }
        }

        void add(const Frame& frame) {
            Scene scene = m_footage.m_take.makeScene(frame, m_footage.m_take.preset);
            if (scene.world != m_stage.scene.world) {
                m_trails.fill(Qt::transparent);
            }
            m_stage.scene = std::move(scene);
            if (m_spotter) {
                m_camera.lookAt(m_spotter(frame), m_stage.scene, m_trails.deviceIndependentSize());
            } else if (m_followed && *m_followed < m_stage.scene.individuals) {
                m_camera.lookAt(m_stage.scene.marks[*m_followed], m_stage.scene, m_trails.deviceIndependentSize());
            }
            m_camera.aim(m_stage, m_trails.deviceIndependentSize());
            addToTrails(m_trails, m_stage, Finish::Fine);
        }

        [[nodiscard]] QImage picture() const {
            QImage image = m_footage.blankImage(m_trails.size(), QImage::Format_RGB32);
            QPainter painter(&image);
            paintTrails(painter, m_trails, m_stage);
            return image;
        }

    private:
        const WorldFootage& m_footage;
        Camera m_camera;
        std::optional<std::size_t> m_followed;
        Spotter m_spotter;
        QImage m_trails;
        Stage m_stage;
    };

    Take m_take;
};

} // namespace

WorldRecorder::WorldRecorder(const Session& session, const WorldView& world, MakeScene makeScene)
    : m_session(session), m_world(world), m_makeScene(makeScene) {
    connect(&session, &Session::runReplaced, this, [this] { m_recent.clear(); });
    connect(&session, &Session::frameChanged, this, &WorldRecorder::remember);
    if (session.frame()) {
        remember();
    }
}

void WorldRecorder::remember() {
    m_recent.push_back(m_session.frame());
    for (const std::size_t wanted = framesInTrail(m_world.stage().scene); m_recent.size() > wanted;) {
        m_recent.pop_front();
    }
}

std::shared_ptr<const Footage> WorldRecorder::footage() const {
    constexpr double paceOfAScreen = 60;
    return std::make_shared<WorldFootage>(
        Footage::Facts{m_world.size(), m_session.pace() > 0 ? m_session.pace() : paceOfAScreen},
        WorldFootage::Take{m_session.document().preset(), m_makeScene, m_recent, m_world.camera(), m_world.followed(),
                           m_world.spotter()});
}

} // namespace lifebench
