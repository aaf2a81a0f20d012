#include "ui/view/raster_canvas.h"

#include <QPainter>

namespace lifebench {

void RasterCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
    }
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_scenePainter.paint(m_stage, m_picture);
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    paintOverlay(painter, m_stage, rect());
}

} // namespace lifebench
