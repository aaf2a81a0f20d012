#include "ui/models/ecosystem/ecosystem_view.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/hand.h"
#include "core/models/ecosystem/keys.h"
#include "ui/document/session.h"
#include "ui/document/world_footage.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/ecosystem/ancestor_list.h"
#include "ui/models/ecosystem/duel_window.h"
#include "ui/models/ecosystem/ecosystem_scene.h"
#include "ui/models/ecosystem/families_panel.h"
#include "ui/models/ecosystem/follower.h"
#include "ui/models/ecosystem/genome_commands.h"
#include "ui/models/ecosystem/genome_panel.h"
#include "ui/models/ecosystem/meadow_tools.h"
#include "ui/view/scene_painter.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QVBoxLayout>

namespace lifebench::ecosystem {
namespace {

class EcosystemView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::ecosystem::EcosystemView)
public:
    EcosystemView(Session& session, Banner& banner)
        : m_session(session), m_banner(banner), m_world(new WorldView), m_tools(new MeadowTools(session, *m_world)),
          m_editor(new GenomePanel(m_specimen, m_commands.actions())),
          m_ancestors(new AncestorList(session, m_specimen)), m_families(new FamiliesPanel(session)),
          m_follow(new QAction(tr("Follow a Typical Organism"), this)),
          m_release(new QAction(tr("Release Organisms"), this)), m_duel(new QAction(tr("Duel…"), this)),
          m_duelButton(new QAction(themedIcon("race"), tr("Duel"), this)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_world);
        setFocusProxy(m_world);
        m_release->setIconText(tr("Release"));
        m_follow->setShortcut(Qt::Key_T);
        m_follow->setPriority(QAction::LowPriority);
        m_duel->setPriority(QAction::LowPriority);
        m_duel->setShortcut(Qt::CTRL | Qt::Key_D);
        m_duelButton->setToolTip(
            tr("Duel: has the population adapted? (%1)").arg(m_duel->shortcut().toString(QKeySequence::NativeText)));

        connect(m_follow, &QAction::triggered, this, [this] { follow(frame() ? typicalOrganism(*frame()) : nullptr); });
        connect(m_release, &QAction::triggered, m_editor, &GenomePanel::release);
        connect(m_duel, &QAction::triggered, this, [this] { showDuel(); });
        connect(m_duelButton, &QAction::triggered, m_duel, &QAction::trigger);
        connect(m_editor, &GenomePanel::releaseWanted, this, [this](int copies) { release(copies); });
        connect(m_world, &WorldView::selectionChanged, this, [this] {
            if (const std::optional<std::size_t> picked = m_world->selected()) {
                follow(findOrganism(m_shown->organisms, ownerOf(m_world->stage().scene, *picked)));
            }
        });
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(&session, &Session::runReplaced, this, [this] { adoptRun(); });
        connect(&session.document(), &Document::replaced, this, [this] { restoreCamera(preset().view); });
        connect(&session.document(), &Document::edited, this, [this](const Preset& before) {
            if (before.view != preset().view) {
                showFrame();
                m_recorder.restyleTrails();
            }
        });
        m_world->setCamera(Camera::from(preset().view));
    }

    std::vector<ModelDock> createDocks() override {
        return {{"genome", tr("Genome"), m_editor},
                {"ancestors", tr("Ancestors"), m_ancestors, DockPlace::BesideParameters},
                {"families", tr("Families"), m_families, DockPlace::BesideCharts}};
    }

    QList<QAction*> toolActions() override { return m_tools->toolActions() << m_duelButton; }
    QList<QAction*> commands() override { return {m_follow, m_release, m_duel}; }

    QWidget* createOverlay() override {
        auto* table = new GenomeTable(m_specimen);
        auto* grid = new MatrixView(*table);
        table->setParent(grid);
        return grid;
    }

    [[nodiscard]] QString status() const override {
        QStringList parts{tr("%Ln organism(s)", nullptr, static_cast<int>(frame()->organisms.size()))};
        if (const auto* follower = m_world->spotter().target<Follower>()) {
            const Organism& followed = follower->followed();
            parts << tr("following number %L1, with an energy of %L2")
                         .arg(followed.birth.id)
                         .arg(static_cast<double>(followed.energy) / energyUnit, 0, 'f', 1);
        }
        if (frame()->birthsStopped) {
            parts << tr("births stopped");
        }
        return parts.join(QStringLiteral("   |   "));
    }

    void setButtonsShown(bool shown) override { m_tools->setOptionsShown(shown); }
    void fitWorld() override { m_world->setCamera({}); }
    [[nodiscard]] std::shared_ptr<const Footage> footage() const override { return m_recorder.footage(); }
    void openGenomes(const QJsonArray& genomes, const Preset& home) override { m_commands.open(genomes, home); }
    void copy() override { m_commands.copy(); }
    void paste() override { m_commands.paste(); }

    void storeCamera(Parameters& view) const override { m_world->camera().storeIn(view); }
    void restoreCamera(const Parameters& view) override { m_world->setCamera(Camera::from(view)); }

private:
    [[nodiscard]] const Preset& preset() const { return m_session.document().preset(); }

    [[nodiscard]] std::shared_ptr<const EcosystemFrame> frame() const {
        return std::static_pointer_cast<const EcosystemFrame>(m_session.frame());
    }

    void adoptRun() {
        m_world->select(std::nullopt);
        m_ancestors->forget();
        m_toldOfLimit = false;
        setExtinct(false);
        if (m_specimen.design()) {
            m_specimen.showDesign();
        } else if (const Organism* typical = frame() ? typicalOrganism(*frame()) : nullptr) {
            m_specimen.inspect(typical->birth, typical->family);
            m_ancestors->showLineOf(*typical);
        }
    }

    void showFrame() {
        if (!frame()) {
            return;
        }
        m_shown = frame();
        m_world->setScene(sceneOf(*m_shown, preset()), m_shown.get());
        setExtinct(m_shown->organisms.empty());
        if (m_shown->metLimit && !std::exchange(m_toldOfLimit, true)) {
            m_banner.tell(tr("Births stopped at the limit of %L1 particles. They go on only as organisms die.")
                              .arg(preset().parameters.integer(keys::maxParticles)));
        }
    }

    void setExtinct(bool isExtinct) {
        if (std::exchange(m_isExtinct, isExtinct) == isExtinct) {
            return;
        }
        if (!isExtinct) {
            m_banner.withdrawOffer();
            return;
        }
        m_world->select(std::nullopt);
        m_banner.offer(tr("Life has died out."), tr("Sow New Founders"), [this] {
            const int founders = preset().parameters.integer(keys::founders);
            const double usual = std::get<double>(model().info().parameters.at(keys::founders).defaultValue);
            performDeed(m_session, tr("Sow new founders"),
                        deeds::sow(founders > 0 ? founders : static_cast<int>(usual)));
        });
    }

    void follow(const Organism* organism) {
        if (organism != nullptr) {
            m_specimen.inspect(organism->birth, organism->family);
            m_ancestors->showLineOf(*organism);
            m_world->followGroup(Follower(*organism), *m_shown);
        }
    }

    void release(int copies) {
        const int limit = preset().parameters.integer(keys::maxParticles);
        if (frame() && std::ssize(frame()->dots) + std::int64_t{copies} * m_specimen.genome().size() > limit) {
            m_banner.tell(tr("There is no room for so many: the world is limited to %L1 particles.").arg(limit));
            return;
        }
        performDeed(m_session, tr("Release organisms"), deeds::release({m_specimen.asDesign()}, copies));
        m_families->parentWidget()->show();
        m_families->parentWidget()->raise();
    }

    void showDuel() {
        if (m_duelWindow == nullptr) {
            m_duelWindow = new DuelWindow(m_session, m_specimen, this);
        }
        m_duelWindow->show();
        m_duelWindow->raise();
    }

    Session& m_session;
    Banner& m_banner;
    Specimen m_specimen{m_session.document()};
    GenomeCommands m_commands{m_session, m_specimen, m_banner, *this};
    WorldView* m_world;
    MeadowTools* m_tools;
    GenomePanel* m_editor;
    AncestorList* m_ancestors;
    FamiliesPanel* m_families;
    QAction* m_follow;
    QAction* m_release;
    QAction* m_duel;
    QAction* m_duelButton; ///< Unlike the command, it has the priority that shows its name.
    DuelWindow* m_duelWindow = nullptr;
    WorldRecorder m_recorder{m_session, *m_world, sceneOf};
    std::shared_ptr<const EcosystemFrame> m_shown;
    bool m_isExtinct = false;
    bool m_toldOfLimit = false;
};

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    constexpr Step stepsToTakeShape = 600;
    return pictureOf(sceneOf(*frameAfter(preset, stepsToTakeShape, interrupt), preset), {.zoom = 1.6}, size);
}

} // namespace

ModelUi modelUi() {
    return {
        .model = &model(),
        .firstPreset = "ecosystem",
        .pace = 60,
        .createView = [](Session& session, Banner& banner) -> ModelView* { return new EcosystemView(session, banner); },
        .thumbnail = thumbnail,
        .picture = [](const Frame& frame, const Preset& preset,
                      QSize size) { return pictureOf(sceneOf(frame, preset), {}, size); },
        .footage = [](const RunRecord& record, QSize size) { return WorldRecorder::footageOf(record, size, sceneOf); },
        .evaluationsWorthKeeping = 10'000};
}

} // namespace lifebench::ecosystem
