#include "ui/models/floys/generation_strip.h"

#include "core/models/floys/flock_settings.h"
#include "core/models/floys/keys.h"
#include "ui/models/floys/flock_scene.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/messages.h"

#include <QPainter>

namespace lifebench::floys {

GenerationStrip::GenerationStrip() {
    describe(
        this, tr("Generation"),
        tr("The thin line shows how far this generation has come. The coloured bar shows the share of each family, which is all the descendants of one founder."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
}

void GenerationStrip::setFlock(const FlockFrame& frame, const Parameters& view) {
    const Flock& flock = frame.flock;
    setVisible(!flock.heredity.empty());
    if (flock.heredity.empty()) {
        return;
    }
    m_look = Look::from(view);
    m_freshness = freshnessOf(frame);
    m_progress = std::min(1.0, static_cast<double>(flock.stepsInGeneration) / frame.settings->generationSteps);
    m_shares.clear();
    for (const std::uint32_t family : flock.families) {
        m_shares[family] += 1 / static_cast<double>(flock.families.size());
    }
    m_title = tr("Generation %L1").arg(flock.generation);
    m_news = tr("Families: %L1").arg(m_shares.size());
    if (flock.generation > 0) {
        m_news += "   |   " + tr("Bites in the last generation: %L1").arg(qRound64(flock.tally.bites));
    }
    if (view.choice(keys::colorBy) != u"family") {
        m_shares.clear();
    }
    setAccessibleDescription(m_title + ". " + m_news);
    update();
}

QSize GenerationStrip::sizeHint() const {
    return {0, qRound(2.6 * fontMetrics().height())};
}

void GenerationStrip::paintEvent(QPaintEvent* /*event*/) {
    const double line = fontMetrics().height();
    const QColor ink(m_look.legible(Qt::white));
    const QColor ground(m_look.ground);
    QPainter painter(this);
    painter.fillRect(rect(), blended(ground, QColor(0xe69f00), 0.55F * m_freshness));
    const QRectF room = QRectF(rect()).adjusted(0.04 * width(), 0, -0.04 * width(), 0);
    const QRectF words(room.left(), 0, room.width(), 1.8 * line);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(qRound(1.35 * QFontInfo(large).pixelSize()));
    const double left = words.width() - QFontMetricsF(large).horizontalAdvance(m_title) - line;
    painter.setPen(ink);
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter,
                     fontMetrics().elidedText(m_news, Qt::ElideRight, qRound(left)));
    painter.setFont(large);
    painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter, m_title);

    const QRectF clock(room.left(), words.bottom(), room.width(), 2);
    painter.fillRect(clock, blended(ground, ink, 0.2F));
    painter.fillRect(QRectF(clock.topLeft(), QSizeF(m_progress * clock.width(), clock.height())), ink);
    double x = room.left();
    for (const auto& [family, share] : m_shares) {
        const double length = share * room.width();
        painter.fillRect(QRectF(x, clock.bottom() + 3, length > 4 ? length - 1 : length, 0.45 * line),
                         QColor(familyColor(family, m_look)));
        x += length;
    }
}

} // namespace lifebench::floys
