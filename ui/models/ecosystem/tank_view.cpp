#include "ui/models/ecosystem/tank_view.h"

#include "ui/models/ecosystem/ecosystem_scene.h"
#include "ui/view/camera.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/throttle.h"

#include <QPainter>

namespace lifebench::ecosystem {

TankView::TankView(Specimen& specimen)
    : m_specimen(specimen), m_parameters(specimen.document().parameters()), m_tank(m_parameters, specimen.genome()) {
    describe(this, tr("Tank"),
             tr("The genome above, alone and never hungry. With no strangers, the last column does nothing here."));
    setMinimumSize(60, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_timer.setInterval(33);
    connect(&m_timer, &QTimer::timeout, this, &TankView::swim);
    connect(&specimen, &Specimen::changed, this, [this] { m_tank.setGenome(m_specimen.genome()); });
    connect(&specimen.document(), &Document::changed, this, [this] {
        if (m_parameters != m_specimen.document().parameters()) {
            m_parameters = m_specimen.document().parameters();
            m_tank = Tank(m_parameters, m_specimen.genome());
            ++m_stage.trailSerial;
        }
    });
}

void TankView::showEvent(QShowEvent* /*event*/) {
    m_timer.start();
}

void TankView::swim() {
    if (!isOnScreen(*this)) {
        m_timer.stop(); // The next paint starts it again.
        return;
    }
    for (int step = 0; step < 2; ++step) {
        const Organism before = m_tank.world().organisms().front();
        m_tank.advance();
        const Organism& after = m_tank.world().organisms().front();
        if (after.birth.id == before.birth.id) {
            const double moved =
                m_tank.world().habitat().torus().offset(Place::of(before.center), Place::of(after.center)).length();
            m_speed = std::lerp(m_speed, moved, 0.04);
        }
    }
    ++m_stage.sceneSerial;
    update();
}

void TankView::paintEvent(QPaintEvent* /*event*/) {
    constexpr double shownPixels = 2.6 * bodyReach;
    if (!m_timer.isActive()) {
        m_timer.start();
    }
    const std::unique_ptr<EcosystemFrame> frame = m_tank.world().frame();
    Organism& swimmer = frame->organisms.front();
    swimmer.birth.genome.hue = m_specimen.genome().hue;
    swimmer.family = m_specimen.family();
    m_stage.scene = sceneOf(*frame, m_specimen.document().preset());
    m_stage.scene.look.fit = Fit::Tile;
    m_stage.scene.look.transparent = false;
    Camera camera{.zoom = frame->width / shownPixels};
    camera.lookAt({swimmer.center[0], swimmer.center[1], 0, 0, 0}, m_stage.scene, size());
    camera.aim(m_stage, size());
    QImage picture(size() * devicePixelRatio(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatio());
    m_painter.paint(m_stage, picture);

    QPainter painter(this);
    painter.drawImage(0, 0, picture);
    painter.setPen(QColor(m_stage.scene.look.legible(Qt::white)));
    painter.drawText(rect().adjusted(4, 2, -4, -2), Qt::AlignLeft | Qt::AlignBottom,
                     tr("%L1 px/step").arg(m_speed, 0, 'f', 2));
}

} // namespace lifebench::ecosystem
