#include "ui/models/floys/floys_view.h"

#include "core/models/floys/floy_model.h"
#include "core/models/floys/keys.h"
#include "ui/document/session.h"
#include "ui/document/world_footage.h"
#include "ui/models/floys/applet_buttons.h"
#include "ui/models/floys/flock_scene.h"
#include "ui/models/floys/flocks_podium.h"
#include "ui/models/floys/floy_inspector.h"
#include "ui/models/floys/tone.h"
#include "ui/view/scene_painter.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"

#include "ui/models/floys/generation_strip.h"
#include <QVBoxLayout>

namespace lifebench::floys {
namespace {

Scene sceneOfFlock(const Frame& frame, const Preset& preset) {
    return flockScene(static_cast<const FlockFrame&>(frame), preset.view);
}

QImage picture(const Frame& frame, const Preset& preset, QSize size) {
    return pictureOf(sceneOfFlock(frame, preset), Camera::from(preset.view), size);
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    return picture(*frameAfter(preset, 150, interrupt), preset, size);
}

Step stepsFor(int generations, const Run& run) {
    const Step length = run.current().parameters.integer(keys::generationSteps);
    const Step done = static_cast<const FlockFrame&>(*run.simulation().frame()).flock.stepsInGeneration;
    return std::max<Step>(1, length - done) + (generations - 1) * length;
}

class FloysView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::floys::FloysView)
public:
    FloysView(Session& session, Banner& banner)
        : m_session(session), m_world(new WorldView), m_buttons(new AppletButtons(session)),
          m_inspector(new FloyInspector(session)), m_tone(new Tone(this)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(m_strip);
        column->addWidget(m_world, 1);
        column->addWidget(m_buttons);
        setFocusProxy(m_world);
        m_world->setFollowsClicks(false);

        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(m_buttons, &AppletButtons::clearedChanged, this, [this] { showFrame(); });
        QUndoStack* steps = &session.document().undoStack();
        connect(steps, &QUndoStack::indexChanged, &banner, &Banner::withdrawOffer);
        connect(m_buttons, &AppletButtons::evolutionEnded, &banner, [&banner, steps] {
            banner.offer(tr("That ended the evolution. Undo brings it back."), tr("Undo"), [steps] { steps->undo(); });
        });
        connect(&session, &Session::runReplaced, this, [this] {
            m_world->select(preset().parameters.flag(keys::evolving) ? std::optional<std::size_t>(0) : std::nullopt);
        });
        connect(m_world, &WorldView::selectionChanged, this, [this] {
            m_inspector->select(m_world->selected());
            m_inspector->setFollowing(m_world->followed().has_value());
        });
        connect(m_inspector, &FloyInspector::selectionWanted, m_world, &WorldView::select);
        connect(m_inspector, &FloyInspector::followingWanted, m_world, &WorldView::setFollowing);
        connect(&session.document(), &Document::replaced, this, [this] {
            m_world->setCamera(Camera::from(preset().view));
            keepPace();
        });
        connect(&session.document(), &Document::edited, this, [this](const Preset& before) {
            if (before.parameters.real(keys::delay) != preset().parameters.real(keys::delay)) {
                keepPace();
            }
            if (before.view != preset().view) {
                showFrame();
                m_recorder.restyleTrails();
            }
        });
        m_world->setCamera(Camera::from(preset().view));
    }

    std::vector<ModelDock> createDocks() override { return {{"floy-dock", tr("Floy"), m_inspector}}; }
    void setButtonsShown(bool shown) override { m_buttons->setVisible(shown); }
    [[nodiscard]] bool hasRunButtons() const override { return true; }

    void fitWorld() override { m_world->setCamera({}); }
    [[nodiscard]] std::shared_ptr<const Footage> footage() const override { return m_recorder.footage(); }
    void storeCamera(Parameters& view) const override { m_world->camera().storeIn(view); }
    void restoreCamera(const Parameters& view) override { m_world->setCamera(Camera::from(view)); }

    [[nodiscard]] QString status() const override {
        const Flock& flock = frame().flock;
        if (m_buttons->isCleared()) {
            return tr("stopped");
        }
        if (!flock.heredity.empty()) {
            return tr("%Ln local(s)", nullptr, static_cast<int>(flock.heredity.size())) + "   |   " +
                   tr("generation %L1").arg(flock.generation);
        }
        const auto strangers = static_cast<int>(
            std::count_if(flock.floys.begin(), flock.floys.end(), [](const Floy& floy) { return floy.isStranger(); }));
        const QString counts = tr("%Ln local(s)", nullptr, static_cast<int>(flock.floys.size()) - strangers) + ", " +
                               tr("%Ln stranger(s)", nullptr, strangers);
        return m_buttons->behaviorName().isEmpty()
                   ? counts
                   : counts + "   |   " + tr("Behavior: %1").arg(m_buttons->behaviorName());
    }

private:
    [[nodiscard]] const Preset& preset() const { return m_session.document().preset(); }
    [[nodiscard]] const FlockFrame& frame() const { return static_cast<const FlockFrame&>(*m_session.frame()); }

    void keepPace() { m_session.transport().setPace(1000 / preset().parameters.real(keys::delay)); }

    void showFrame() {
        if (!m_session.frame()) {
            return;
        }
        m_world->setScene(m_buttons->isCleared() ? walledScene(frame().size, Look::from(preset().view))
                                                 : flockScene(frame(), preset().view),
                          &frame());
        m_strip->setFlock(frame(), preset().view);
        if (std::exchange(m_wallHits, frame().wallHits) < frame().wallHits && m_buttons->wantsSound()) {
            m_tone->play();
        }
    }

    Session& m_session;
    GenerationStrip* m_strip = new GenerationStrip;
    WorldView* m_world;
    AppletButtons* m_buttons;
    FloyInspector* m_inspector;
    Tone* m_tone;
    WorldRecorder m_recorder{m_session, *m_world, sceneOfFlock};
    std::int64_t m_wallHits = 0;
};

} // namespace

ModelUi modelUi() {
    return {.model = &model(),
            .firstPreset = "floys",
            .pace = 1000 / model().info().parameters.defaults().real(keys::delay),
            .createView = [](Session& session, Banner& banner) -> ModelView* { return new FloysView(session, banner); },
            .thumbnail = thumbnail,
            .picture = picture,
            .footage = [](const RunRecord& record,
                          QSize size) { return WorldRecorder::footageOf(record, size, sceneOfFlock); },
            .createPodium = createPodium,
            .stepsFor = stepsFor};
}

} // namespace lifebench::floys
