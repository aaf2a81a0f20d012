#include "ui/models/creatures/inspector/blueprint.h"

#include "ui/models/creatures/arena/body_painter.h"
#include "ui/widgets/messages.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace lifebench::creatures {
namespace {

QPointF pointOf(const Genome& genome, std::size_t joint) {
    return {genome.joints[joint].x, genome.joints[joint].y};
}

} // namespace

Blueprint::Blueprint(Inspection& inspection) : m_inspection(inspection) {
    describe(
        this, tr("Blueprint"),
        tr("The body at birth, in a square of 1 m; its parent is dotted. Drag a joint to move it, or with Shift to link it to another. Double-click to add a joint. Delete removes the selection."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(130, 130);
    connect(&inspection, &Inspection::selectionChanged, this, qOverload<>(&QWidget::update));
}

QTransform Blueprint::toScreen() const {
    return fitting({-0.09, -0.09, 1.18, 1.18}, rect());
}

void Blueprint::paintHalo(QPainter& painter, Part part, const QColor& color) const {
    const Genome& genome = m_inspection.genome();
    painter.setPen(QPen(color, part.kind == Part::Kind::Joint ? 0.19 : 0.13, Qt::SolidLine, Qt::RoundCap));
    if (part.kind == Part::Kind::Joint) {
        painter.drawPoint(pointOf(genome, part.index));
    } else if (part.kind == Part::Kind::Muscle) {
        painter.drawLine(pointOf(genome, genome.muscles[part.index].a), pointOf(genome, genome.muscles[part.index].b));
    }
}

void Blueprint::paintEvent(QPaintEvent* /*event*/) {
    const Genome& genome = m_inspection.genome();
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toScreen());
    painter.setPen(QPen(QColor(128, 128, 128, 60), 0));
    for (const double line : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.drawLines({QLineF(line, 0, line, 1), QLineF(0, line, 1, line)});
    }
    if (const Genome* parent = m_inspection.reference()) {
        painter.setPen(QPen(Qt::gray, 0, Qt::DotLine));
        for (const Muscle& muscle : parent->muscles) {
            painter.drawLine(pointOf(*parent, muscle.a), pointOf(*parent, muscle.b));
        }
    }
    paintHalo(painter, m_inspection.selected(), palette().color(QPalette::Highlight));
    if (const std::optional<Flaw> flaw = findFlaw(genome)) {
        const QColor warning(255, 190, 0, 200);
        for (const std::size_t joint : flaw->joints) {
            paintHalo(painter, {Part::Kind::Joint, joint}, warning);
        }
        for (const std::size_t muscle : flaw->muscles) {
            paintHalo(painter, {Part::Kind::Muscle, muscle}, warning);
        }
    }
    paintBody(painter, genome, birthPose(genome));
    if (m_linkEnd && m_inspection.selected().kind == Part::Kind::Joint) {
        painter.setPen(QPen(palette().highlight(), 0.02, Qt::DashLine));
        painter.drawLine(pointOf(genome, m_inspection.selected().index), *m_linkEnd);
    }

    painter.resetTransform();
    if (genome.joints.empty()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(toScreen().mapRect(QRectF(0, 0, 1, 1)), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Double-click to add a joint"));
    }
    QFont digits = font();
    digits.setPixelSize(std::max(qRound(0.8 * QFontInfo(digits).pixelSize()), qRound(0.06 * toScreen().m11())));
    painter.setFont(digits);
    for (std::size_t index = 0; const Joint& joint : genome.joints) {
        painter.setPen(frictionColor(joint.friction).lightness() < 140 ? Qt::white : Qt::black);
        painter.drawText(QRectF(placeOf(joint.x, joint.y), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(index++));
    }
}

Part Blueprint::partAt(QPointF position) const {
    const Genome& genome = m_inspection.genome();
    const QPointF point = inBody(position);
    Part nearest;
    double least = 0.085;
    const auto consider = [&](Part part, double gap) {
        nearest = gap < least ? part : nearest;
        least = std::min(least, gap);
    };
    for (std::size_t joint = 0; joint < genome.joints.size(); ++joint) {
        consider({Part::Kind::Joint, joint}, QLineF(point, pointOf(genome, joint)).length());
    }
    for (std::size_t muscle = 0; muscle < genome.muscles.size() && nearest.kind != Part::Kind::Joint; ++muscle) {
        consider({Part::Kind::Muscle, muscle}, distanceToMuscle(genome, genome.muscles[muscle], point.x(), point.y()));
    }
    return nearest;
}

void Blueprint::moveSelectedJoint(QPointF to) {
    Genome next = m_inspection.genome();
    Joint& joint = next.joints[m_inspection.selected().index];
    joint.x = positionRange.clamp(std::round(to.x() * 1000) / 1000);
    joint.y = positionRange.clamp(std::round(to.y() * 1000) / 1000);
    m_inspection.edit(tr("Move a joint"), next, m_gesture);
}

void Blueprint::mousePressEvent(QMouseEvent* event) {
    m_inspection.select(partAt(event->position()));
    m_gesture = newGesture();
    m_pressedAt = event->position();
    m_dragging = false;
}

void Blueprint::mouseMoveEvent(QMouseEvent* event) {
    m_dragging = m_dragging || (event->position() - m_pressedAt).manhattanLength() > 3;
    if (!m_dragging || m_inspection.selected().kind != Part::Kind::Joint) {
        return;
    }
    if (m_linkEnd || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_linkEnd = inBody(event->position());
        update();
    } else {
        moveSelectedJoint(inBody(event->position()));
    }
}

void Blueprint::mouseReleaseEvent(QMouseEvent* event) {
    const Part from = m_inspection.selected();
    const Part to = partAt(event->position());
    if (std::exchange(m_linkEnd, std::nullopt) && from.kind == Part::Kind::Joint && to.kind == Part::Kind::Joint) {
        m_inspection.addMuscle(from.index, to.index);
    }
    m_gesture = newGesture();
    update();
}

void Blueprint::mouseDoubleClickEvent(QMouseEvent* event) {
    if (partAt(event->position()).kind == Part::Kind::None) {
        m_inspection.addJoint(inBody(event->position()).x(), inBody(event->position()).y());
    }
}

void Blueprint::keyPressEvent(QKeyEvent* event) {
    const QMap<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const Part part = m_inspection.selected();
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        m_inspection.removeSelected();
    } else if (directions.contains(event->key()) && part.kind == Part::Kind::Joint) {
        moveSelectedJoint(pointOf(m_inspection.genome(), part.index) + 0.01 * directions[event->key()]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lifebench::creatures
