#include "ui/models/creatures/arena/replay_bar.h"

#include "core/models/creatures/trial/trial.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace lifebench::creatures {

ReplayBar::ReplayBar()
    : m_play(new QToolButton), m_scrubber(new QSlider(Qt::Horizontal)), m_readOut(new QLabel), m_speed(new ChoiceBox) {
    m_play->setObjectName("play");
    describe(m_play, tr("Play or pause the replay"), tr("Play or pause the replay. Evolution goes on behind it."));
    m_scrubber->setObjectName("scrubber");
    m_scrubber->setRange(0, trialSteps);
    m_scrubber->setPageStep(trialSteps / trialSeconds);
    describe(m_scrubber, tr("Replay time"), tr("Go to any moment of the 15 s trial."));
    m_readOut->setFixedWidth(fontMetrics().horizontalAdvance(tr("%L1 s").arg(100.0, 0, 'f', 1)));
    for (const double speed : {0.5, 1.0, 2.0, 4.0}) {
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    }
    m_speed->setCurrentIndex(1);
    describe(m_speed, tr("Replay speed"), tr("How fast the replay runs, against real time."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_play);
    row->addWidget(m_scrubber, 1);
    row->addWidget(m_readOut);
    row->addWidget(m_speed);

    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        setTime(std::min<double>(m_seconds + static_cast<double>(m_sinceTick.restart()) / 1000 *
                                                 m_speed->currentData().toDouble(),
                                 trialSeconds));
        if (m_seconds >= trialSeconds) {
            setPlaying(false);
        }
    });
    connect(m_play, &QToolButton::clicked, this, [this] {
        if (m_seconds >= trialSeconds) {
            setTime(0);
        }
        setPlaying(!m_playing);
    });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int step) {
        setPlaying(false);
        setTime(static_cast<double>(step) * trialSeconds / trialSteps);
    });
    playFromStart();
}

bool ReplayBar::isHeld() const {
    return !m_playing && m_seconds < trialSeconds;
}

QWidget* ReplayBar::speedChoice() const {
    return m_speed;
}

void ReplayBar::setControlsShown(bool shown) {
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        control->setVisible(shown);
    }
}

void ReplayBar::playFromStart() {
    setTime(0);
    setPlaying(true);
}

void ReplayBar::setPlaying(bool playing) {
    m_playing = playing;
    m_play->setIcon(themedIcon(playing ? "pause" : "run"));
    m_sinceTick.start();
    if (playing && isVisible()) {
        m_timer.start();
    } else {
        m_timer.stop();
    }
}

void ReplayBar::setTime(double seconds) {
    m_seconds = seconds;
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setValue(qRound(seconds / baseTimeStep));
    m_readOut->setText(tr("%L1 s").arg(seconds, 0, 'f', 1));
    Q_EMIT timeChanged(seconds);
}

void ReplayBar::showEvent(QShowEvent* /*event*/) {
    setPlaying(m_playing);
}

void ReplayBar::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
}

} // namespace lifebench::creatures
