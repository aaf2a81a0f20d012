#include "ui/lab/screening/preview.h"

#include "core/support/parallel.h"
#include "ui/models/model_uis.h"
#include "ui/view/footage.h"
#include "ui/widgets/background.h"
#include "ui/widgets/background_pool.h"
#include "ui/widgets/throttle.h"

#include <QPainter>

namespace lifebench::screening {

/// One thread at a time takes frames from it.
class Preview::Projector {
public:
    Projector(Subject::Specimen specimen, QSize size) : m_specimen(std::move(specimen)), m_size(size) {}

    QImage next() {
        if (!m_footage) {
            m_record = m_specimen.start().record();
            m_footage = uiOf(*m_specimen.preset.model).footage(m_record, m_size);
        }
        const Footage::Facts& facts = m_footage->facts();
        if (!m_reel || m_played > facts.replayLength.value_or(maxStep)) {
            m_reel = m_footage->reel({.size = m_size, .opaque = true}, m_record,
                                     {m_specimen.steps, facts.usualStepsPerFrame()});
            m_played = 0;
        }
        m_played += facts.usualStepsPerFrame();
        return m_reel(interrupt);
    }

    Interrupt interrupt;

private:
    Subject::Specimen m_specimen;
    QSize m_size;
    RunRecord m_record;
    std::shared_ptr<const Footage> m_footage;
    Reel m_reel;
    Step m_played = 0;
};

Preview::Preview() {
    setAccessibleName(tr("The find that is pointed at"));
    m_timer.setInterval(1000 / usualFilmRate);
    connect(&m_timer, &QTimer::timeout, this, &Preview::askForFrame);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(m_asked, {}) == m_projector) {
            m_frame = m_watcher.result();
            update();
        }
    });
}

Preview::~Preview() {
    if (m_asked) {
        m_asked->interrupt.request();
    }
    m_watcher.waitForFinished();
}

void Preview::play(const Subject::Specimen& specimen) {
    if (m_projector) {
        m_projector->interrupt.request();
    }
    m_projector = std::make_shared<Projector>(specimen, (size() * devicePixelRatioF()).expandedTo({16, 16}));
    m_timer.start();
}

void Preview::askForFrame() {
    if (!isOnScreen(*this)) {
        m_timer.stop();
    } else if (m_projector && !m_asked) {
        m_asked = m_projector;
        m_watcher.setFuture(inBackground([projector = m_projector] {
            QImage frame;
            // A find that cannot be played stays dark here, and a click on it says why.
            std::ignore = errorOf([&] { withThreads(1, [&] { frame = projector->next(); }); });
            return frame;
        }));
    }
}

void Preview::showEvent(QShowEvent* /*event*/) {
    if (m_projector) {
        m_timer.start();
    }
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    QRect place({}, m_frame.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.drawImage(place, m_frame);
    if (!m_projector) {
        painter.setPen(Qt::lightGray);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Point at a picture to play it."));
    }
}

} // namespace lifebench::screening
