#include "ui/models/floys/gene_strip.h"

#include <QPainter>

#include <algorithm>

namespace lifebench::floys {

void GeneStrip::setLevels(Levels levels) {
    m_levels = std::move(levels);
    update();
}

void GeneStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    const double pitch = width() / double{geneLevels};
    const double tallest = std::max(1, *std::max_element(m_levels.counts.begin(), m_levels.counts.end()));
    for (double level = 0; const int count : m_levels.counts) {
        const double bar = (height() - 5) * count / tallest;
        painter.fillRect(QRectF(pitch * level++ + 0.5, height() - bar, pitch - 1, bar), m_color);
    }
    const QColor ink = palette().color(QPalette::Text);
    painter.setPen(QPen(ink, 1));
    for (const int level : m_levels.parents) {
        painter.drawEllipse(QPointF(pitch * (level + 0.5), 3), 2.2, 2.2);
    }
    if (m_levels.own) {
        painter.fillRect(QRectF(pitch * (*m_levels.own + 0.5) - 1, 0, 2, height()), ink);
    }
}

} // namespace lifebench::floys
