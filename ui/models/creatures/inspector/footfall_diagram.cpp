#include "ui/models/creatures/inspector/footfall_diagram.h"

#include "ui/widgets/messages.h"

#include <QPainter>

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr double secondsShown = 3;

} // namespace

FootfallDiagram::FootfallDiagram(Inspection& inspection) : m_inspection(inspection) {
    describe(this, tr("Footfalls"), tr("Each bar is the time that a joint is on the ground. It follows the replay."));
    connect(&inspection, &Inspection::changed, this, qOverload<>(&QWidget::update));
}

void FootfallDiagram::setTime(std::optional<double> seconds) {
    if (std::exchange(m_seconds, seconds) != seconds) {
        update();
    }
}

QRectF FootfallDiagram::lanes() const {
    return QRectF(rect()).adjusted(1.4 * fontMetrics().height(), 4, -6, -fontMetrics().height());
}

double FootfallDiagram::laneHeight() const {
    return lanes().height() / std::max(4.0, static_cast<double>(m_inspection.genome().joints.size()));
}

double FootfallDiagram::firstSecond() const {
    return std::min(std::floor(m_seconds.value_or(trialSeconds) / secondsShown) * secondsShown,
                    trialSeconds - secondsShown);
}

QPointF FootfallDiagram::placeOf(std::size_t joint, double seconds) const {
    return lanes().topLeft() + QPointF((seconds - firstSecond()) / secondsShown * lanes().width(),
                                       (static_cast<double>(joint) + 0.5) * laneHeight());
}

void FootfallDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const Recording* recording = m_inspection.recording().get();
    if (recording == nullptr) {
        return;
    }
    QFont small = font();
    small.setPixelSize(fontMetrics().ascent() - 1);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::Text));
    const double first = firstSecond();
    const QPointF half(0, laneHeight() / 3);
    QColor faint = palette().color(QPalette::Text);
    faint.setAlpha(25);
    for (std::size_t joint = 0; joint < recording->genome.joints.size(); ++joint) {
        const QRectF lane(placeOf(joint, first) - half, placeOf(joint, first + secondsShown) + half);
        painter.fillRect(lane, faint);
        for (int column = 0; column < lane.width(); ++column) {
            if (recording->touchesGround(recording->poseAt(first + column / lane.width() * secondsShown), joint)) {
                painter.fillRect(QRectF(lane.left() + column, lane.top(), 1, lane.height()), palette().text());
            }
        }
        painter.drawText(QRectF(0, lane.top() - 8, lane.left() - 3, lane.height() + 16),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(joint));
    }
    const QRectF axis(lanes().bottomLeft(), QSizeF(lanes().width(), fontMetrics().height()));
    painter.drawText(axis, Qt::AlignLeft, tr("%L1 s").arg(first));
    painter.drawText(axis, Qt::AlignHCenter, tr("on the ground"));
    painter.drawText(axis, Qt::AlignRight, tr("%L1 s").arg(first + secondsShown));
    if (m_seconds) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawLine(QLineF(placeOf(0, *m_seconds).x(), lanes().top(), placeOf(0, *m_seconds).x(), axis.top()));
    }
}

} // namespace lifebench::creatures
