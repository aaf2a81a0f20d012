#include "ui/models/creatures/inspector/timing_diagram.h"

#include "ui/models/creatures/arena/body_painter.h"
#include "ui/widgets/messages.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace lifebench::creatures {

TimingDiagram::TimingDiagram(Inspection& inspection) : m_inspection(inspection) {
    describe(this, tr("Muscle timing"),
             tr("One cycle. Each bar is the time that a muscle is contracted; drag it to move its start."));
    setMinimumSize(130, 130);
    connect(&inspection, &Inspection::selectionChanged, this, qOverload<>(&QWidget::update));
}

void TimingDiagram::setPhase(std::optional<double> phase) {
    if (std::exchange(m_phase, phase) != phase) {
        update();
    }
}

QRectF TimingDiagram::lanes() const {
    return QRectF(rect()).adjusted(1.4 * fontMetrics().height(), 4, -6, -fontMetrics().height());
}

QRectF TimingDiagram::laneOf(std::size_t muscle) const {
    const QRectF all = lanes();
    const double height = all.height() / std::max(4.0, static_cast<double>(m_inspection.genome().muscles.size()));
    return {all.left(), all.top() + height * static_cast<double>(muscle), all.width(), height};
}

void TimingDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(laneOf(0).height()), 6, fontMetrics().ascent() - 1));
    painter.setFont(small);
    for (std::size_t index = 0; const Muscle& muscle : m_inspection.genome().muscles) {
        const QRectF lane = laneOf(index);
        const bool selected = m_inspection.selected() == Part{Part::Kind::Muscle, index};
        if (selected) {
            painter.fillRect(QRectF(0, lane.top(), width(), lane.height()), palette().highlight());
        }
        const QRectF bar = lane.adjusted(0, lane.height() / 6, 0, -lane.height() / 6);
        painter.fillRect(bar, muscleColor(false));
        // A contraction that runs past the end of the cycle comes in again at its start.
        for (const double start : {muscle.start, muscle.start - 1}) {
            painter.fillRect(
                QRectF(bar.left() + start * bar.width(), bar.top(), muscle.duration * bar.width(), bar.height()) & bar,
                muscleColor(true));
        }
        painter.setPen(palette().color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(QRectF(0, lane.top() - 4, lane.left() - 3, lane.height() + 8),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(index++));
    }
    const QRectF all = lanes();
    small.setPixelSize(fontMetrics().ascent() - 1);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::Text));
    const QRectF axis(all.bottomLeft(), QSizeF(all.width(), fontMetrics().height()));
    painter.drawText(axis, Qt::AlignLeft, tr("0 s"));
    painter.drawText(axis, Qt::AlignHCenter, tr("contraction"));
    painter.drawText(axis, Qt::AlignRight, tr("%L1 s").arg(m_inspection.genome().period, 0, 'f', 2));
    if (m_phase) {
        const double x = all.left() + *m_phase * all.width();
        painter.drawLine(QLineF(x, all.top(), x, all.bottom()));
    }
}

void TimingDiagram::mousePressEvent(QMouseEvent* event) {
    const double lane = std::floor((event->position().y() - lanes().top()) / laneOf(0).height());
    const std::vector<Muscle>& muscles = m_inspection.genome().muscles;
    if (lane < 0 || lane >= static_cast<double>(muscles.size())) {
        m_inspection.select({});
        return;
    }
    m_startWhenPressed = muscles[static_cast<std::size_t>(lane)].start;
    m_pressedX = event->position().x();
    m_gesture = newGesture();
    m_dragging = false;
    m_inspection.select({Part::Kind::Muscle, static_cast<std::size_t>(lane)});
}

void TimingDiagram::mouseMoveEvent(QMouseEvent* event) {
    const double moved = event->position().x() - m_pressedX;
    m_dragging = m_dragging || std::abs(moved) > 3;
    if (m_dragging && m_inspection.selected().kind == Part::Kind::Muscle) {
        const double start = m_startWhenPressed + moved / lanes().width();
        Genome next = m_inspection.genome();
        next.muscles[m_inspection.selected().index].start = std::round((start - std::floor(start)) * 1000) / 1000;
        m_inspection.edit(tr("Move a contraction"), next, m_gesture);
    }
}

} // namespace lifebench::creatures
