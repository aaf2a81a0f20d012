#include "ui/models/particles/particles_view.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/recent_metrics.h"
#include "core/models/particles/settings.h"
#include "ui/document/import_notice.h"
#include "ui/document/session.h"
#include "ui/document/world_footage.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/particles/diagnosis_panel.h"
#include "ui/models/particles/hand_tools.h"
#include "ui/models/particles/matrix/matrix_panel.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/models/particles/particle_scene.h"
#include "ui/models/particles/rule_commands.h"
#include "ui/models/particles/species_panel.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"

#include <QAction>
#include <QVBoxLayout>

namespace lifebench::particles {
namespace {

class ParticlesView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::particles::ParticlesView)
public:
    ParticlesView(Session& session, Banner& banner)
        : m_session(session), m_banner(banner), m_world(new WorldView),
          m_matrix(new MatrixPanel(session.document(), m_glide)), m_tools(new HandTools(session, *m_world)),
          m_commands(new RuleCommands(session, this)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_world);
        setFocusProxy(m_world);
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(&session, &Session::runReplaced, this, [this] { m_world->select(std::nullopt); });
        connect(&session.document(), &Document::replaced, this, [this] { adoptDocument(); });
        connect(&session.document(), &Document::edited, this, [this](const Preset& before) { followEdit(before); });
        connect(m_matrix, &MatrixPanel::worldPasted, this,
                [this](const Opened& opened) { showImportNotice(opened, m_session, m_banner); });
        adoptDocument();
    }

    std::vector<ModelDock> createDocks() override {
        return {{"matrix", tr("Rule Matrix"), m_matrix},
                {"speciesList", tr("Species"), new SpeciesPanel(m_session), DockPlace::BesideParameters},
                {"diagnosis", DiagnosisPanel::title(), new DiagnosisPanel(m_session), DockPlace::BesideCharts}};
    }

    QList<QAction*> toolActions() override { return m_tools->toolActions(); }
    void setButtonsShown(bool shown) override { m_tools->setOptionsShown(shown); }
    QList<QAction*> commands() override { return m_commands->actions(); }

    QWidget* createOverlay() override {
        auto* table = new MatrixModel(m_session.document(), &m_glide);
        auto* grid = new MatrixView(*table);
        table->setParent(grid);
        return grid;
    }

    [[nodiscard]] QString status() const override {
        QString count = tr("%Ln particle(s)", nullptr, static_cast<int>(m_world->stage().scene.marks.size()));
        if (const std::optional<std::size_t> followed = m_world->followed()) {
            count = tr("%1, following number %L2").arg(count).arg(*followed);
        } else if (m_world->spotter()) {
            count = tr("%1, following a cluster").arg(count);
        }
        if (const Step left = glideLeft(m_session.events(), m_session.frame()->step); left > 0) {
            return count + QStringLiteral("   |   ") + tr("gliding for %L1 more steps").arg(left);
        }
        const Step changed = m_session.events().empty() ? 0 : m_session.events().back().step;
        const QString regime =
            m_session.history().columns.isEmpty()
                ? QString()
                : regimeOf(RecentMetrics(m_session.history().recent(), changed), preset().parameters).text();
        return regime.isEmpty() ? count : count + QStringLiteral("   |   ") + regime;
    }

    void fitWorld() override { m_world->setCamera({}); }
    [[nodiscard]] std::shared_ptr<const Footage> footage() const override { return m_recorder.footage(); }
    [[nodiscard]] QJsonValue ownGenome() const override { return valueToJson(preset().parameters.value(keys::rules)); }
    void copy() override { m_matrix->copy(); }
    void paste() override { m_matrix->paste(); }

    void storeCamera(Parameters& view) const override { m_world->camera().storeIn(view); }
    void restoreCamera(const Parameters& view) override { m_world->setCamera(Camera::from(view)); }

private:
    [[nodiscard]] const Preset& preset() const { return m_session.document().preset(); }

    void showFrame() {
        if (m_session.frame()) {
            m_world->setScene(sceneOf(*m_session.frame(), preset()), m_session.frame().get());
        }
    }

    void adoptDocument() {
        m_world->setCamera(Camera::from(preset().view));
        m_countOfThisWorld = preset().parameters.real(keys::count);
    }

    void followEdit(const Preset& before) {
        if (before.view != preset().view || speciesColors(before) != speciesColors(preset())) {
            showFrame();
            m_recorder.restyleTrails();
        }
        const Parameters& now = preset().parameters;
        const bool resized =
            std::ranges::any_of(QStringList{"width", "height", "depth", "dimensions"},
                                [&](const QString& key) { return before.parameters.real(key) != now.real(key); });
        if (resized || m_countOfThisWorld == 0) {
            m_countOfThisWorld = now.real(keys::count);
        }
        if (now.real(keys::count) <= m_countOfThisWorld) {
            m_banner.withdrawOffer();
        } else if (before.parameters.real(keys::count) != now.real(keys::count)) {
            offerToGrow(sidesFor(now.real(keys::count) / m_countOfThisWorld, now));
        }
    }

    void offerToGrow(const Changes& changes) {
        QStringList sides;
        for (const Change& side : changes) {
            sides << QString::number(std::get<double>(side.value), 'f', 0);
        }
        m_banner.offer(
            tr("More particles crowd the world. At %1 px it would be as dense as before.").arg(sides.join(" x ")),
            tr("Grow the World"), [this, changes] {
                Preset next = preset();
                next.change(changes);
                m_session.openRun().restart(tr("Grow the world"), next);
            });
    }

    Session& m_session;
    Banner& m_banner;
    GlideWatch m_glide{m_session};
    WorldView* m_world;
    MatrixPanel* m_matrix;
    HandTools* m_tools;
    RuleCommands* m_commands;
    WorldRecorder m_recorder{m_session, *m_world, sceneOf};
    double m_countOfThisWorld = 0; ///< The count that the world's size was chosen for.
};

} // namespace

ModelView* createView(Session& session, Banner& banner) {
    return new ParticlesView(session, banner);
}

} // namespace lifebench::particles
