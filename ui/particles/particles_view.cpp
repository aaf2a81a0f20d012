#include "ui/particles/particles_view.h"

#include "core/particles/particle.h"
#include "core/particles/particle_model.h"
#include "ui/particles/matrix_panel.h"
#include "ui/particles/species_look.h"
#include "ui/shell/session.h"
#include "ui/view/raster_canvas.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"

#include <QVBoxLayout>

#include <array>
#include <cmath>

namespace lifebench::particles {
namespace {

Scene sceneOf(const Frame& anyFrame, const Parameters& view) {
    const auto& frame = static_cast<const ParticleFrame&>(anyFrame);
    std::array<QRgb, maxSpecies> colors{};
    for (int species = 0; QRgb & color : colors) {
        color = speciesColor(view, species++).rgb();
    }
    Scene scene{.world = {frame.width, frame.height},
                .individuals = frame.dots.size(),
                .squares = view.choice("shape") == u"square",
                .fade = view.real("trail")};
    const auto size = static_cast<float>(view.real("size"));
    scene.marks.reserve(frame.dots.size());
    for (const ParticleFrame::Dot& dot : frame.dots) {
        scene.marks.push_back({dot.x, dot.y, 0, size, colors[dot.species]});
    }
    return scene;
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    constexpr Step stepsToTakeShape = 250;
    return pictureOf(sceneOf(*frameAfter(preset, stepsToTakeShape, interrupt), preset.view), {.zoom = 1.8}, size);
}

class ParticlesView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::particles::ParticlesView)
public:
    ParticlesView(Session& session, Banner& banner)
        : m_session(session), m_banner(banner), m_world(new WorldView), m_matrix(new MatrixPanel(session.document())) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_world);
        setFocusProxy(m_world);
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(&session, &Session::runReplaced, this, [this] { m_world->select(std::nullopt); });
        connect(&session.document(), &Document::replaced, this, [this] { adoptDocument(); });
        connect(&session.document(), &Document::edited, this, [this](const Preset& before) { followEdit(before); });
        adoptDocument();
    }

    std::vector<ModelDock> createDocks() override { return {{"matrix", tr("Rule Matrix"), m_matrix}}; }

    [[nodiscard]] QString status() const override {
        const QString count = tr("%Ln particle(s)", nullptr, static_cast<int>(m_world->stage().scene.marks.size()));
        const std::optional<std::size_t> followed = m_world->followed();
        return followed ? tr("%1, following number %L2").arg(count).arg(*followed) : count;
    }

    void fitWorld() override { m_world->setCamera({}); }
    void copy() override { m_matrix->copy(); }
    void paste() override { m_matrix->paste(); }

    void storeCamera(Parameters& view) const override { m_world->camera().storeIn(view); }

private:
    [[nodiscard]] const Preset& preset() const { return m_session.document().preset(); }

    void showFrame() {
        if (m_session.frame()) {
            m_world->setScene(sceneOf(*m_session.frame(), preset().view));
        }
    }

    void adoptDocument() {
        m_world->setCamera(Camera::from(preset().view));
        m_countOfThisWorld = preset().parameters.real("count");
    }

    void followEdit(const Preset& before) {
        if (before.view != preset().view) {
            m_world->wipeTrails();
            showFrame();
        }
        const Parameters& now = preset().parameters;
        const bool resized = before.parameters.real("width") != now.real("width") ||
                             before.parameters.real("height") != now.real("height");
        if (resized || now.real("count") <= m_countOfThisWorld || m_countOfThisWorld == 0) {
            m_countOfThisWorld = now.real("count");
            m_banner.withdrawOffer();
        } else if (before.parameters.real("count") != now.real("count")) {
            offerToGrow(std::sqrt(now.real("count") / m_countOfThisWorld));
        }
    }

    void offerToGrow(double factor) {
        const auto grown = [&](const QString& key) {
            return std::min(std::round(preset().parameters.real(key) * factor),
                            model().info().parameters.at(key).maximum);
        };
        m_banner.offer(tr("More particles crowd the world. At %1 x %2 px it would be as dense as before.")
                           .arg(grown("width"), 0, 'f', 0)
                           .arg(grown("height"), 0, 'f', 0),
                       tr("Grow the World"),
                       [this, changes = Changes{{"width", grown("width")}, {"height", grown("height")}}] {
                           m_session.document().change(tr("Grow the world"), changes);
                           m_session.restart();
                       });
    }

    Session& m_session;
    Banner& m_banner;
    WorldView* m_world;
    MatrixPanel* m_matrix;
    double m_countOfThisWorld = 0; ///< The count that the world's size was chosen for.
};

} // namespace

ModelUi modelUi() {
    return {
        .model = &model(),
        .firstPreset = "cells",
        .pace = 60,
        .createView = [](Session& session, Banner& banner) -> ModelView* { return new ParticlesView(session, banner); },
        .thumbnail = thumbnail};
}

} // namespace lifebench::particles
