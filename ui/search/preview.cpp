#include "ui/search/preview.h"

#include "core/support/parallel.h"
#include "ui/models/model_uis.h"
#include "ui/view/footage.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/throttle.h"

#include <QPainter>

namespace lifebench::search {

/// One thread at a time takes frames from it.
class Preview::Projector {
public:
    Projector(Specimen specimen, QSize size) : m_specimen(std::move(specimen)), m_size(size) {}

    QImage next(const Interrupt& interrupt) {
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

private:
    Specimen m_specimen;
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
}

void Preview::play(const Specimen& specimen) {
    m_drawing.cancel();
    m_projector = std::make_shared<Projector>(specimen, (size() * devicePixelRatioF()).expandedTo({16, 16}));
    m_timer.start();
}

void Preview::askForFrame() {
    if (!isOnScreen(*this)) {
        m_timer.stop();
    } else if (m_projector && !m_drawing.isBusy()) {
        const auto work = [projector = m_projector](const Job& job) {
            QImage frame;
            withThreads(1, [&] { frame = projector->next(job.interrupt()); });
            return frame;
        };
        m_drawing.start(work, [this](const QImage& frame) {
            m_frame = frame;
            update();
        });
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

} // namespace lifebench::search
