#include "ui/document/world_footage.h"

#include "core/parameters/look_keys.h"
#include "core/run/job.h"
#include "ui/document/session.h"
#include "ui/view/scene_painter.h"
#include "ui/view/world_view.h"

#include "ui/document/notebook_keeper.h"
#include <algorithm>

namespace lifebench {
namespace {

constexpr double paceOfAScreen = 60;

/// How many frames leave a trace in trails that fade by this share.
std::size_t framesInTrail(double fade) {
    std::size_t frames = 0;
    for (int light = 255; light > 0; light = static_cast<int>(light * std::min(1 - fade, 0.99))) {
        ++frames;
    }
    return frames;
}

/// Those of the scene's trails, and some for a look with longer ones, as far as a modest amount of memory goes.
std::size_t framesWorthKeeping(const Scene& scene) {
    constexpr std::size_t mostMarksKept = 2'000'000;
    constexpr std::size_t spareMarks = 400'000;
    constexpr double longestUsualTrail = 0.04;
    const std::size_t marks = scene.marks.size() + 1;
    return std::max(std::clamp<std::size_t>(mostMarksKept / marks, 1, framesInTrail(scene.look.fade)),
                    std::min(spareMarks / marks, framesInTrail(longestUsualTrail)));
}

class WorldFootage : public Footage {
public:
    struct Take {
        Preset preset;
        WorldRecorder::MakeScene makeScene;
        Trail::Frames recent;
        Camera camera;
        std::optional<std::size_t> followed;
        Spotter spotter;
    };

    WorldFootage(const Facts& facts, Take take) : Footage(facts), m_take(std::move(take)) {}

    [[nodiscard]] QImage still(const Framing& framing, Job& job) const override {
        Exposure exposure(*this, framing);
        for (double added = 0; const std::shared_ptr<const Frame>& frame : m_take.recent) {
            if (job.isCancelled()) {
                return {};
            }
            exposure.add(*frame);
            job.report<double>(++added, static_cast<double>(m_take.recent.size()));
        }
        return exposure.picture();
    }

    [[nodiscard]] Reel reel(const Framing& framing, const RunRecord& present, const Passage& passage) const override {
        Exposure exposure(*this, framing);
        // The first frame's trails come from the window, if it shows that moment, or else from the steps before.
        Step leadIn = 0;
        if (!m_take.recent.empty() && m_take.recent.back()->step == passage.from) {
            std::for_each(m_take.recent.begin(), m_take.recent.end() - 1,
                          [&](const auto& frame) { exposure.add(*frame); });
        } else {
            const auto wanted = static_cast<Step>(framesInTrail(m_take.preset.view.real(look::keys::trail)));
            leadIn = std::min(wanted - 1, passage.from / passage.stepsPerFrame);
        }
        const Passage longer{passage.from - leadIn * passage.stepsPerFrame, passage.stepsPerFrame};
        return [exposure, next = framesOf(present, longer), from = passage.from](const Interrupt& interrupt) mutable {
            while (const std::unique_ptr<Frame> frame = next(interrupt)) {
                exposure.add(*frame);
                if (frame->step >= from) {
                    return exposure.picture();
                }
            }
            return QImage();
        };
    }

private:
    /// Frames laid over each other, as the canvas does it.
    class Exposure {
    public:
        Exposure(const WorldFootage& footage, const Framing& framing)
            : m_footage(footage), m_framing(framing), m_camera(footage.m_take.camera) {
            if (framing.whole) {
                m_camera = {.yaw = m_camera.yaw, .pitch = m_camera.pitch};
            } else {
                m_followed = footage.m_take.followed;
                m_spotter = footage.m_take.spotter;
            }
        }

        void add(const Frame& frame) {
            Scene scene = m_footage.m_take.makeScene(frame, m_footage.m_take.preset);
            if (m_framing.transparent) {
                scene.look.transparent = true;
                scene.shading = {};
            }
            // A picture has no bars. Where walls must all show, the ground goes on beyond them.
            if (m_framing.whole || scene.look.fit == Fit::Whole) {
                scene.look.fit = scene.wraps ? Fit::Tile : Fit::Whole;
            }
            m_stage.trailSerial += scene.world != m_stage.scene.world ? 1U : 0U;
            ++m_stage.sceneSerial;
            m_stage.scene = std::move(scene);
            const double ratio = m_footage.magnification(m_framing.size);
            const QSizeF widget = QSizeF(m_framing.size) / ratio;
            if (m_spotter) {
                m_camera.lookAt(m_spotter(frame), m_stage.scene, widget);
            } else if (m_followed && *m_followed < m_stage.scene.individuals) {
                m_camera.lookAt(m_stage.scene.marks[*m_followed], m_stage.scene, widget);
            }
            m_camera.aim(m_stage, widget);
            m_scenePainter.follow(m_stage, m_framing.size, ratio);
        }

        [[nodiscard]] QImage picture() {
            QImage image = m_footage.blankImage(m_framing.size, m_stage.scene.look.transparent && !m_framing.opaque
                                                                    ? QImage::Format_ARGB32_Premultiplied
                                                                    : QImage::Format_RGB32);
            m_scenePainter.paint(m_stage, image);
            return image;
        }

    private:
        const WorldFootage& m_footage;
        Framing m_framing;
        Camera m_camera;
        std::optional<std::size_t> m_followed;
        Spotter m_spotter;
        ScenePainter m_scenePainter{Finish::Fine};
        Stage m_stage;
    };

    Take m_take;
};

} // namespace

std::shared_ptr<const Footage> WorldRecorder::footageOf(const RunRecord& record, QSize size, MakeScene makeScene) {
    const Preset preset = record.current();
    return std::make_shared<WorldFootage>(Footage::Facts{size, paceOfAScreen},
                                          WorldFootage::Take{preset, makeScene, {}, Camera::from(preset.view), {}, {}});
}

WorldRecorder::WorldRecorder(Session& session, WorldView& world, MakeScene makeScene)
    : m_session(session), m_world(world), m_makeScene(makeScene) {
    session.notebook().trails().setDepth(
        [makeScene](const Frame& frame, const Preset& preset) { return framesWorthKeeping(makeScene(frame, preset)); });
    // Laying trails again is slow, so it waits until the camera has come to rest.
    m_restoring.setSingleShot(true);
    m_restoring.setInterval(120);
    connect(&m_restoring, &QTimer::timeout, this, &WorldRecorder::restyleTrails);
    connect(&world, &WorldView::trailsLost, this, [this] {
        if (!m_session.transport().isRunning()) {
            m_restoring.start();
        }
    });
    connect(&session, &Session::runReplaced, this, &WorldRecorder::changeRuns);
    connect(&session, &Session::frameChanged, this, &WorldRecorder::remember);
    if (session.frame()) {
        m_course.start = session.openRun().start();
        remember();
    }
}

void WorldRecorder::changeRuns() {
    Course course{m_session.openRun().start(), m_session.events()};
    TrailStore& store = m_session.notebook().trails();
    Trail::Frames left = std::exchange(m_recent, store.take(course, m_session.frame()->step));
    if (!left.empty()) {
        const Step step = left.back()->step;
        left.pop_back();
        store.keep({std::move(m_course), step, std::move(left)});
    }
    m_course = std::move(course);
    if (!m_recent.empty()) {
        m_restoring.start();
    }
}

void WorldRecorder::remember() {
    const std::vector<Event>& events = m_session.events();
    m_course.events.insert(m_course.events.end(),
                           events.begin() + std::min(std::ssize(m_course.events), std::ssize(events)), events.end());
    if (!m_recent.empty() && m_recent.back()->step == m_session.frame()->step) {
        m_recent.pop_back();
    }
    m_recent.push_back(m_session.frame());
    for (const std::size_t wanted = framesWorthKeeping(m_world.stage().scene); m_recent.size() > wanted;) {
        m_recent.pop_front();
    }
}

Trail::Frames WorldRecorder::inTrail() const {
    const std::size_t count = std::min(m_recent.size(), framesInTrail(m_world.stage().scene.look.fade));
    return {m_recent.end() - static_cast<std::ptrdiff_t>(count), m_recent.end()};
}

void WorldRecorder::restyleTrails() {
    m_restoring.stop();
    if (m_session.transport().isRunning() || m_recent.empty()) {
        return; // New trails soon cover the old.
    }
    std::vector<Scene> past;
    for (const std::shared_ptr<const Frame>& frame : inTrail()) {
        past.push_back(m_makeScene(*frame, m_session.document().preset()));
    }
    past.pop_back();
    m_world.setTrails(std::move(past));
}

std::shared_ptr<const Footage> WorldRecorder::footage() const {
    return std::make_shared<WorldFootage>(
        Footage::Facts{m_world.size(), m_session.transport().pace() > 0 ? m_session.transport().pace() : paceOfAScreen},
        WorldFootage::Take{m_session.document().preset(), m_makeScene, inTrail(), m_world.camera(), m_world.followed(),
                           m_world.spotter()});
}

} // namespace lifebench
