#include "ui/models/particles/hand_tools.h"

#include "core/models/particles/design/cluster.h"
#include "core/models/particles/hand.h"
#include "core/models/particles/particle_simulation.h"
#include "ui/document/session.h"
#include "ui/document/stroke.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/view/world_view.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

namespace lifebench::particles {
namespace {

constexpr int particlesPerClick = 20;
constexpr float handStrength = 2; // The velocity that it adds in each step.

/// In a box, that is the place of the visible particle which lies nearest to the line.
Place pointedAt(const Ray& ray, const Scene& scene) {
    QVector3D nearest = ray.through;
    float least = std::numeric_limits<float>::max();
    for (const Mark& mark : ray.direction.isNull() ? std::span<const Mark>() : scene.living()) {
        const QVector3D place(mark.x, mark.y, mark.z);
        if (const float gap = place.distanceToLine(ray.through, ray.direction); gap < least && qAlpha(mark.color) > 0) {
            least = gap;
            nearest = place;
        }
    }
    return {nearest.x(), nearest.y(), nearest.z()};
}

Spotter clusterSpotter(const Frame& start, const Place& place, double radius) {
    return [cluster = Cluster(static_cast<const ParticleFrame&>(start), place, radius)](const Frame& frame) mutable {
        cluster.follow(static_cast<const ParticleFrame&>(frame));
        const Point<3> center = cluster.center().point<3>();
        return Mark{center[0], center[1], center[2], static_cast<float>(2 * cluster.radius()), 0};
    };
}

Event inverseOfStroke(const Simulation& simulation, const Event& event) {
    return static_cast<const ParticleSimulation&>(simulation).inverseOf(event);
}

Reach reachOf(const Ray& ray, double radius) {
    Reach reach{ray.through.x(), ray.through.y(), static_cast<float>(radius)};
    if (!ray.direction.isNull()) {
        reach.sight = Sight{ray.through.z(), {ray.direction.x(), ray.direction.y(), ray.direction.z()}};
    }
    return reach;
}

} // namespace

HandTools::HandTools(Session& session, WorldView& view)
    : ToolBox(
          view,
          {{"look", tr("Look Around"), Qt::Key_L, tr("drag to pan, and click a particle to follow it")},
           {"cluster", tr("Follow a Cluster"), Qt::Key_C, tr("click one, and the camera stays with it"), 60},
           {"repel", tr("Repel"), Qt::Key_R, tr("hold the button to push particles away while the world runs"), 120},
           {"attract", tr("Attract"), Qt::Key_A, tr("hold the button to draw particles in while the world runs"), 120},
           {"add", tr("Add"), Qt::Key_N, tr("each click adds %1 particles").arg(particlesPerClick), 40},
           {"erase", tr("Erase"), Qt::Key_E, tr("removes the particles in the circle"), 40}},
          longestLength),
      m_session(session), m_species(new ChoiceBox) {
    m_species->setObjectName("toolSpecies");
    m_species->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_species, tr("Species"), tr("The species to add."));
    addOption(Add, m_species);

    connect(&view, &WorldView::strokeMoved, this, &HandTools::stroke);
    connect(&view, &WorldView::strokeEnded, this, &HandTools::letGo);
    connect(&session.document(), &Document::changed, this, &HandTools::listSpecies);
    // A run that was saved, or returned to, in the middle of a push would be pushed for ever.
    connect(&session, &Session::runReplaced, this, [this] {
        connect(
            &m_session, &Session::frameChanged, this,
            [this] {
                if (static_cast<const ParticleFrame&>(*m_session.frame()).isHeld && !m_holding) {
                    m_session.perform(hand_events::release());
                }
            },
            Qt::SingleShotConnection);
    });
    listSpecies();
}

void HandTools::listSpecies() {
    const Preset& preset = m_session.document().preset();
    const int chosen = m_species->currentIndex();
    m_species->clear();
    m_species->addItem(tr("Random species"));
    for (int species = 0; const QColor& color : speciesColors(preset)) {
        m_species->addItem(swatchIcon(color), speciesName(preset, species++));
    }
    m_species->setCurrentIndex(chosen < m_species->count() ? std::max(chosen, 0) : 0);
}

void HandTools::stroke(const Ray& ray, bool begins) {
    // Every move is logged with the run, so those too small to matter are left out.
    const double leastMove = radius() * (chosenTool() == Add ? 1 : 0.05);
    if (!m_session.frame() || (!begins && m_lastPlace.distanceToPoint(ray.through) < leastMove)) {
        return;
    }
    m_lastPlace = ray.through;
    const Reach reach = reachOf(ray, radius());
    if (chosenTool() == Follow && begins) {
        world().followGroup(clusterSpotter(*m_session.frame(), pointedAt(ray, world().stage().scene), radius()),
                            *m_session.frame());
    } else if (chosenTool() == Repel || chosenTool() == Attract) {
        m_holding = true;
        m_session.perform(hand_events::hold({reach, chosenTool() == Attract ? handStrength : -handStrength}, !begins));
    } else if (chosenTool() == Add) {
        const int chosen = m_species->currentIndex();
        const std::optional<int> species = chosen > 0 ? std::optional(chosen - 1) : std::nullopt;
        Stroke::push(m_session, tr("Add particles"), hand_events::add(reach, particlesPerClick, species, !begins),
                     inverseOfStroke);
    } else if (chosenTool() == Erase) {
        if (world().followed()) {
            world().select(std::nullopt); // Its number is about to be another's.
        }
        Stroke::push(m_session, tr("Erase particles"), hand_events::erase(reach, !begins), inverseOfStroke);
    }
}

void HandTools::letGo() {
    if (std::exchange(m_holding, false)) {
        m_session.perform(hand_events::release());
    }
}

} // namespace lifebench::particles
