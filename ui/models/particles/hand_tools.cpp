#include "ui/models/particles/hand_tools.h"

#include "core/models/particles/design/cluster.h"
#include "core/models/particles/hand.h"
#include "ui/document/session.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/models/particles/population_stroke.h"
#include "ui/view/world_view.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QAction>
#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>

#include <cmath>

namespace lifebench::particles {
namespace {

constexpr int particlesPerClick = 20;
constexpr float handStrength = 2; // The velocity that it adds in each step.
constexpr double smallestBrush = 1;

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

Reach reachOf(const Ray& ray, double radius) {
    Reach reach{ray.through.x(), ray.through.y(), static_cast<float>(radius)};
    if (!ray.direction.isNull()) {
        reach.sight = Sight{ray.through.z(), {ray.direction.x(), ray.direction.y(), ray.direction.z()}};
    }
    return reach;
}

} // namespace

HandTools::HandTools(Session& session, WorldView& world)
    : QFrame(&world), m_session(session), m_world(world), m_actions(new QActionGroup(this)), m_name(new QLabel),
      m_radiusBox(new NumberBox({.key = tr("Radius"),
                                 .label = {},
                                 .help = {},
                                 .minimum = smallestBrush,
                                 .maximum = longestLength,
                                 .increment = 10})),
      m_species(new ChoiceBox) {
    addTool("look", tr("Look"), Qt::Key_L, tr("drag to pan, and click a particle to follow it"));
    addTool("cluster", tr("Follow a Cluster"), Qt::Key_C, tr("click one, and the camera stays with it"));
    addTool("repel", tr("Repel"), Qt::Key_R, tr("hold the button to push particles away while the world runs"));
    addTool("attract", tr("Attract"), Qt::Key_A, tr("hold the button to draw particles in while the world runs"));
    addTool("add", tr("Add"), Qt::Key_N, tr("each click adds %1 particles").arg(particlesPerClick));
    addTool("erase", tr("Erase"), Qt::Key_E, tr("removes the particles in the circle"));
    toolActions().front()->setChecked(true);

    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation); // A click beside a field is no stroke.
    setCursor(Qt::ArrowCursor);
    move(6, 6);
    QFont bold = font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_radiusBox->setObjectName("toolRadius");
    describe(m_radiusBox, tr("Radius"), tr("How far the tool reaches, in px. Shift and the wheel change it too."));
    m_species->setObjectName("toolSpecies");
    m_species->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_species, tr("Species"), tr("The species to add."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 3, 2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_name, new QLabel(tr("Radius (px)")), m_radiusBox, m_species}) {
        row->addWidget(widget);
    }

    const auto setRadius = [this](double value) {
        radius() = std::clamp(value, smallestBrush, longestLength);
        showTool();
    };
    connect(m_radiusBox, &NumberBox::committed, this, setRadius);
    connect(m_radiusBox, &NumberBox::rejected, this,
            [this](const QString& message) { pointOut(m_radiusBox, message); });
    connect(&world, &WorldView::brushResized, this, [this, setRadius](double factor) {
        setRadius(factor > 1 ? std::ceil(radius() * factor) : std::floor(radius() * factor));
    });
    connect(&world, &WorldView::strokeMoved, this, &HandTools::stroke);
    connect(&world, &WorldView::strokeEnded, this, &HandTools::letGo);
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
    showTool();
}

QList<QAction*> HandTools::toolActions() const {
    return m_actions->actions();
}

void HandTools::addTool(const QString& icon, const QString& name, Qt::Key key, const QString& help) {
    const auto tool = static_cast<Tool>(toolActions().size());
    QAction* action = m_actions->addAction(themedIcon(icon), name);
    action->setObjectName(icon);
    action->setCheckable(true);
    action->setPriority(QAction::LowPriority); // The toolbar then shows its icon alone.
    action->setShortcut(key);
    action->setToolTip(tr("%1: %2 (%3)").arg(name, help, action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, tool] {
        m_world.setBrush(std::nullopt); // Ends the last tool's stroke.
        m_tool = tool;
        showTool();
        m_world.setFocus();
    });
}

void HandTools::showTool() {
    m_name->setText(m_actions->checkedAction()->text());
    m_radiusBox->setValue(radius());
    m_species->setVisible(m_tool == Tool::Add);
    setVisible(m_tool != Tool::Look);
    m_world.setBrush(m_tool == Tool::Look ? std::nullopt : std::optional(radius()));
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
    const double leastMove = radius() * (m_tool == Tool::Add ? 1 : 0.05);
    if (!m_session.frame() || (!begins && m_lastPlace.distanceToPoint(ray.through) < leastMove)) {
        return;
    }
    m_lastPlace = ray.through;
    const Reach reach = reachOf(ray, radius());
    if (m_tool == Tool::Cluster && begins) {
        m_world.followGroup(clusterSpotter(*m_session.frame(), pointedAt(ray, m_world.stage().scene), radius()),
                            *m_session.frame());
    } else if (m_tool == Tool::Repel || m_tool == Tool::Attract) {
        m_holding = true;
        m_session.perform(hand_events::hold({reach, m_tool == Tool::Attract ? handStrength : -handStrength}, !begins));
    } else if (m_tool == Tool::Add) {
        const int chosen = m_species->currentIndex();
        const std::optional<int> species = chosen > 0 ? std::optional(chosen - 1) : std::nullopt;
        PopulationStroke::push(m_session, tr("Add particles"),
                               hand_events::add(reach, particlesPerClick, species, !begins), !begins);
    } else if (m_tool == Tool::Erase) {
        if (m_world.followed()) {
            m_world.select(std::nullopt); // Its number is about to be another's.
        }
        PopulationStroke::push(m_session, tr("Erase particles"), hand_events::erase(reach, !begins), !begins);
    }
}

void HandTools::letGo() {
    if (std::exchange(m_holding, false)) {
        m_session.perform(hand_events::release());
    }
}

} // namespace lifebench::particles
