#include "ui/creatures/arena.h"

#include "ui/creatures/body_painter.h"
#include "ui/creatures/scenery.h"

#include <QPainter>
#include <QWheelEvent>

#include <cmath>
#include <numeric>

namespace lifebench::creatures {
namespace {

QPointF middleOf(const Recording& recording, double seconds) {
    const Recording::Pose& pose = recording.poseAt(seconds);
    QPointF sum;
    for (std::size_t joint = 0; joint < recording.genome.joints.size(); ++joint) {
        sum += {pose.x[joint], pose.y[joint]};
    }
    return sum / static_cast<double>(recording.genome.joints.size());
}

} // namespace

Arena::Arena() {
    setAccessibleName(tr("Arena"));
    setAccessibleDescription(tr("Red muscles are contracted. Dark joints grip, and pale ones slide. The wheel zooms."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(150, 110);
    setFocusPolicy(Qt::StrongFocus);
}

void Arena::setRacers(std::vector<Racer> racers) {
    m_racers = std::move(racers);
    update();
}

void Arena::setEmpty(Environment environment, const QString& caption) {
    m_emptyEnvironment = environment;
    m_emptyCaption = caption;
    setRacers({});
}

void Arena::setTime(double seconds) {
    m_seconds = seconds;
    if (!m_racers.empty()) {
        update();
    }
}

void Arena::resetZoom() {
    m_zoom = 1;
    update();
}

const Racer& Arena::leader() const {
    return *std::max_element(m_racers.begin(), m_racers.end(), [this](const Racer& a, const Racer& b) {
        return a.recording->poseAt(m_seconds).distance < b.recording->poseAt(m_seconds).distance;
    });
}

QString Arena::headline() const {
    if (m_racers.empty()) {
        return m_emptyCaption;
    }
    const Recording& recording = *leader().recording;
    const Recording::Pose& pose = recording.poseAt(m_seconds);
    const bool over = &pose == &recording.poses.back();
    return tr("%1: %2").arg(leader().name, scoreText(over ? recording.score : Score{pose.distance}));
}

/// An average over nearby moments, so that the camera does not shake with every stride.
QPointF Arena::focus() const {
    constexpr int reach = 6;
    constexpr double lowestFocus = 0.55;
    if (m_racers.empty()) {
        return {0, lowestFocus / m_zoom};
    }
    const double spacing = std::min({0.04, m_seconds / reach, (trialSeconds - m_seconds) / reach});
    QPointF sum;
    for (int offset = -reach; offset <= reach; ++offset) {
        sum += middleOf(*leader().recording, m_seconds + offset * spacing);
    }
    const QPointF mean = sum / (2 * reach + 1);
    const bool floats = leader().recording->conditions.environment == Environment::Water;
    return {mean.x(), std::max(lowestFocus / m_zoom, mean.y() - (floats ? 0.3 : 0.7) / m_zoom)};
}

void Arena::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);

    const Environment environment =
        m_racers.empty() ? m_emptyEnvironment : m_racers.front().recording->conditions.environment;
    const bool race = m_racers.size() > 1;
    const double pixelsPerMetre = m_zoom * std::min(height() / (race ? 3.6 : 2.4), width() / 3.0);
    // In a race the leader runs near the front edge, which leaves the room to the pack.
    const QPointF behind(race ? 0.3 * width() / pixelsPerMetre : 0, 0);
    const QTransform toScreen = arenaTransform(environment, focus() - behind, pixelsPerMetre, rect());
    paintScenery(painter, environment, toScreen, rect());
    painter.setPen(skyInk(environment));
    paintRacers(painter, toScreen);
    if (race) {
        paintTrack(painter, skyInk(environment));
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(skyInk(environment));
    painter.drawText(rect().adjusted(8, 5, -8, 0), Qt::AlignLeft | Qt::AlignTop,
                     QFontMetrics(bold).elidedText(headline(), Qt::ElideMiddle, width() - 16));
}

void Arena::paintRacers(QPainter& painter, const QTransform& toScreen) const {
    QRegion taken;
    for (const Racer& racer : m_racers) {
        painter.save();
        painter.setOpacity(&racer == &leader() ? 1 : 0.55);
        painter.setTransform(toScreen);
        paintBody(painter, racer.recording->genome, racer.recording->poseAt(m_seconds));
        painter.restore();
        QRect label = fontMetrics().boundingRect(racer.name).adjusted(-3, 0, 3, 0);
        label.moveCenter(toScreen.map(middleOf(*racer.recording, m_seconds) + QPointF(0, 0.8)).toPoint());
        if (m_racers.size() > 1 && !taken.intersects(label)) {
            painter.drawText(label, Qt::AlignCenter, racer.name);
            taken += label;
        }
    }
}

/// The whole course in one line, for racers that the camera has left behind.
void Arena::paintTrack(QPainter& painter, const QColor& ink) const {
    const double longest = std::accumulate(m_racers.begin(), m_racers.end(), 1.0, [](double most, const Racer& racer) {
        return std::max(most, racer.recording->score.distance);
    });
    const QLineF track(12, 2 * fontMetrics().height(), width() - 12, 2 * fontMetrics().height());
    painter.setPen(QPen(ink, 1));
    painter.drawLine(track);
    for (const Racer& racer : m_racers) {
        painter.setBrush(muscleColor(&racer == &leader()));
        painter.drawEllipse(track.pointAt(std::clamp(racer.recording->poseAt(m_seconds).distance / longest, 0.0, 1.0)),
                            4, 4);
    }
}

void Arena::wheelEvent(QWheelEvent* event) {
    m_zoom = std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 0.1, 3.0);
    update();
}

} // namespace lifebench::creatures
